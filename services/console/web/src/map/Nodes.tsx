import { orderSaga, type ParticipantName } from '@backstitch/contracts';
import type { FaultTarget } from '@backstitch/operator-api';
import {
  Boxes,
  Cloud,
  CreditCard,
  Database,
  Landmark,
  type LucideIcon,
  Mail,
  Puzzle,
  ReceiptText,
  Rows3,
  Sparkles,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useLive } from '../data/live.ts';
import { findService, getComponentState } from '../health/component-state.ts';
import { Badge } from '../ui/Badge.tsx';
import { formatLabel, formatNumber } from '../ui/format.ts';
import { getColumnX, ROW_Y, toPosition } from './geometry.ts';
import { MESSAGES } from './order-topology.ts';

const ICONS: Partial<Record<FaultTarget, LucideIcon>> = {
  order: ReceiptText,
  product: Boxes,
  payment: CreditCard,
  mailer: Mail,
  recommender: Sparkles,
  gateway: Landmark,
  kafka: Rows3,
  postgres: Database,
  providers: Cloud,
};

interface ComponentNodeProps {
  target: FaultTarget;
  shape: 'service' | 'provider' | 'host';
  /** The service in whose column the node is positioned. A host has none. */
  column?: ParticipantName;
  onOpen(target: FaultTarget): void;
}

function Backlog({ service }: { service: string }): ReactNode {
  const { lag, backlog, health } = findService(useLive().health, service) ?? {};
  const queueSizes = {
    unread: lag,
    unsent: backlog?.outbox,
    'to call': backlog?.jobs,
    parked: backlog?.deadLetters,
  };
  const labels = Object.entries(queueSizes).flatMap(([name, size]) =>
    size ? `${formatNumber(size)} ${name}` : [],
  );
  if (labels.length > 0) return <small className="backlog">{labels.join(' · ')}</small>;
  return <small>{health === 'OK' && lag === 0 ? 'No backlog' : 'Backlog unknown'}</small>;
}

export function ComponentNode({ target, shape, column, onOpen }: ComponentNodeProps): ReactNode {
  const { tone, text } = getComponentState(useLive().health, target);
  const Icon = ICONS[target] ?? Puzzle;
  const y = shape === 'service' ? ROW_Y.services : ROW_Y.providers;
  return (
    <button
      type="button"
      className={`node ${shape}`}
      data-tone={tone}
      style={column && toPosition([getColumnX(column), y])}
      aria-haspopup="dialog"
      onClick={() => onOpen(target)}
    >
      <strong>
        <Icon />
        {formatLabel(target)}
      </strong>
      <Badge tone={tone}>{text}</Badge>
      {shape === 'service' && <Backlog service={target} />}
    </button>
  );
}

/** Shows the topic of `writer` and its latest message type, which is also visible with reduced motion. */
export function TopicNode({ writer }: { writer: ParticipantName }): ReactNode {
  const { samples } = useLive();
  const messages = MESSAGES.filter((message) => message.writer === writer);
  const latest = samples.findLast(({ counts }) => messages.some(({ type }) => `emitted:${type}` in counts));
  const { type, variant } = messages.findLast(({ type }) => latest?.counts[`emitted:${type}`]) ?? {};
  return (
    <div className="node topic" style={toPosition([getColumnX(writer), ROW_Y.topics])}>
      <code>{orderSaga.participants[writer].topic}</code>
      <small data-variant={variant} title={type}>
        {type?.split('.')[1] ?? 'quiet'}
      </small>
    </div>
  );
}
