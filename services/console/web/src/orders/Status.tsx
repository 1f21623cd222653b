import type { OrderStatus, OrderView } from '@backstitch/contracts';
import type { TimelineStep } from '@backstitch/operator-api';
import { ChevronRight, CornerDownRight } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Link } from 'wouter';
import { Badge, type Tone } from '../ui/Badge.tsx';
import { shortenId } from '../ui/format.ts';

export const STATUS_TONES: Record<OrderStatus, Tone> = {
  APPROVAL_PENDING: 'accent',
  APPROVED: 'accent',
  COMPLETED: 'good',
  CANCEL_PENDING: 'undo',
  CANCELED: 'undo',
};

const PATHS: OrderStatus[][] = [
  ['APPROVAL_PENDING', 'APPROVED', 'COMPLETED'],
  ['CANCEL_PENDING', 'CANCELED'],
];

export function StatusBadge({ order }: { order: OrderView }): ReactNode {
  return <Badge tone={STATUS_TONES[order.status]}>{order.status}</Badge>;
}

export function OrderLink({ orderId, children }: { orderId: string; children?: ReactNode }): ReactNode {
  return (
    <Link href={`/orders/${encodeURIComponent(orderId)}`} title={orderId}>
      {children ?? <code>…{shortenId(orderId)}</code>}
    </Link>
  );
}

export function StateMachine({ current, steps }: { current: OrderStatus; steps: TimelineStep[] }): ReactNode {
  return (
    <figure className="state-machine" aria-label="Position in the state machine">
      {PATHS.map((path, branch) => (
        <div key={path[0]}>
          {branch > 0 && <CornerDownRight />}
          {path.map((status, index) => (
            <Fragment key={status}>
              {index > 0 && <ChevronRight />}
              <span
                data-tone={STATUS_TONES[status]}
                data-visited={steps.some(({ service, to }) => service === 'order' && to === status)}
                aria-current={status === current ? 'step' : undefined}
              >
                {status}
              </span>
            </Fragment>
          ))}
        </div>
      ))}
    </figure>
  );
}
