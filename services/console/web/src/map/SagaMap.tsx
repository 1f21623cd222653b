import './map.css';
import {
  callerByDependency,
  type DependencyName,
  dependencyNames,
  type FaultTarget,
  providerNames,
} from '@backstitch/operator-api';
import { type CSSProperties, type ReactNode, useState } from 'react';
import { useLive } from '../data/live.ts';
import { ComponentDialog } from '../faults/ComponentDialog.tsx';
import { BreakerBadge, BreakerDetails, formatCallTitle, toCall } from '../health/Breaker.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Card } from '../ui/Layout.tsx';
import { Edges } from './Edges.tsx';
import { CALL_EDGES, getPointAt, MAP_HEIGHT, toPosition } from './geometry.ts';
import { Markers } from './Markers.tsx';
import { ComponentNode, TopicNode } from './Nodes.tsx';
import { PARTICIPANTS } from './order-topology.ts';

export function SagaMap(): ReactNode {
  const { faultsEnabled } = useLive().health;
  const [target, setTarget] = useState<FaultTarget | null>(null);
  const [dependency, setDependency] = useState<DependencyName | null>(null);
  const legend = (
    <ul className="legend">
      <li data-variant="forward">Event</li>
      <li data-variant="command">Command</li>
      <li data-variant="refusal">Refusal</li>
      <li data-variant="undo">Compensation</li>
      <li data-variant="call">HTTP call</li>
    </ul>
  );
  return (
    <Card
      title="Map"
      subtitle={faultsEnabled ? 'Click a part to break it' : 'Breaking is off (FAULTS=off)'}
      aside={legend}
    >
      <div className="map-viewport">
        <div className="map" style={{ '--columns': PARTICIPANTS.length } as CSSProperties}>
          <div className="hosts">
            {(['kafka', 'postgres', 'providers'] as const).map((host) => (
              <ComponentNode key={host} target={host} shape="host" onOpen={setTarget} />
            ))}
          </div>
          <div className="map-canvas" style={{ height: MAP_HEIGHT }}>
            <Edges />
            {PARTICIPANTS.map((name) => (
              <div key={name}>
                <TopicNode writer={name} />
                <ComponentNode target={name} shape="service" column={name} onOpen={setTarget} />
              </div>
            ))}
            {providerNames.map((name) => (
              <ComponentNode
                key={name}
                target={name}
                shape="provider"
                column={callerByDependency[name]}
                onOpen={setTarget}
              />
            ))}
            <Markers />
            {dependencyNames.map((name) => (
              <button
                key={name}
                type="button"
                className="breaker"
                title={`Breaker: ${formatCallTitle(toCall(name))}`}
                aria-haspopup="dialog"
                style={toPosition(getPointAt(CALL_EDGES[name], name === 'product' ? 0.5 : 0.62))}
                onClick={() => setDependency(name)}
              >
                <BreakerBadge name={name} />
              </button>
            ))}
          </div>
        </div>
      </div>
      {target && <ComponentDialog target={target} onClose={() => setTarget(null)} />}
      {dependency && (
        <Dialog
          title={`Breaker: ${formatCallTitle(toCall(dependency))}`}
          badge={<BreakerBadge name={dependency} />}
          onClose={() => setDependency(null)}
        >
          {() => <BreakerDetails {...toCall(dependency)} />}
        </Dialog>
      )}
    </Card>
  );
}
