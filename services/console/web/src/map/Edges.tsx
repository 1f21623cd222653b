import { dependencyNames, type FaultTarget } from '@backstitch/operator-api';
import type { ReactNode } from 'react';
import { useLive } from '../data/live.ts';
import { findBreaker, getComponentState } from '../health/component-state.ts';
import { CALL_EDGES, getReadEdge, getWriteEdge, MAP_HEIGHT, toPosition } from './geometry.ts';
import { MESSAGES, PARTICIPANTS } from './order-topology.ts';

const hasRoute = (writer: string, reader: string): boolean =>
  MESSAGES.some((message) => message.writer === writer && message.readers.includes(reader));

export function Edges(): ReactNode {
  const { health } = useLive();
  const isAnyDown = (...targets: FaultTarget[]): boolean =>
    targets.some((end) => getComponentState(health, end).tone === 'bad');
  const edges = [
    ...PARTICIPANTS.flatMap((writer) =>
      PARTICIPANTS.filter((service) => service === writer || hasRoute(writer, service)).map((service) => ({
        id: `${writer}-${service}`,
        edge: service === writer ? getWriteEdge(writer) : getReadEdge(writer, service),
        cut: isAnyDown('kafka', service),
      })),
    ),
    ...dependencyNames.map((name) => ({
      id: name,
      edge: CALL_EDGES[name],
      cut: findBreaker(health, name)?.state !== 'closed',
    })),
  ];
  return (
    <div aria-hidden>
      <svg className="edges" viewBox={`0 0 100 ${MAP_HEIGHT}`} preserveAspectRatio="none" aria-hidden>
        {edges.map(({ id, edge: [from, ...rest], cut }) => (
          <path key={id} d={`M${from} C${rest.join(' ')}`} data-cut={cut} />
        ))}
      </svg>
      {edges.map(({ id, edge: [, , control, end] }) => (
        <span key={id} className="arrowhead" data-up={end[1] < control[1]} style={toPosition(end)} />
      ))}
    </div>
  );
}
