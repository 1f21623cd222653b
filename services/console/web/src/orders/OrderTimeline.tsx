import './orders.css';
import { formatSentence } from '@backstitch/contracts/format';
import type { Timeline } from '@backstitch/operator-api';
import { Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLive } from '../data/live.ts';
import { describeOutages } from '../health/component-state.ts';
import { formatNames } from '../ui/format.ts';
import { EmptyState, Notice } from '../ui/Layout.tsx';
import { ChallengeNotice } from './ChallengeNotice.tsx';
import { describeOrder } from './descriptions.ts';
import { STATUS_TONES, StateMachine } from './Status.tsx';
import { Swimlanes } from './Swimlanes.tsx';
import { ViolationNotices } from './ViolationNotices.tsx';

export function OrderTimeline({ orderId, timeline }: { orderId: string; timeline: Timeline }): ReactNode {
  const { health } = useLive();
  const { order, steps, unreachable } = timeline;
  if (order === null && steps.length === 0) {
    return (
      <EmptyState icon={Unplug} title="This order cannot be read right now">
        {describeOutages(health, ['postgres'])} No answer from{' '}
        {formatNames(unreachable.length > 0 ? unreachable : ['order'])}. The page keeps retrying.
      </EmptyState>
    );
  }
  return (
    <>
      <div className="section">
        <ViolationNotices orderId={orderId} />
        {order && (
          <>
            <Notice tone={STATUS_TONES[order.status]}>
              {describeOrder(order, timeline, health)}
              {order.needsAttention && order.stallCause === null && (
                <strong> It is taking too long, and needs attention.</strong>
              )}
            </Notice>
            {order.stallCause !== null && (
              <Notice tone="warn">
                <strong>This order needs attention.</strong> {formatSentence(order.stallCause)} The step is
                not retried until an operator resolves it.
              </Notice>
            )}
            {order.status === 'APPROVAL_PENDING' && <ChallengeNotice orderId={orderId} />}
            <StateMachine current={order.status} steps={steps} />
          </>
        )}
        {unreachable.length > 0 && (
          <small>
            No answer from {formatNames(unreachable)}, so any steps taken there are missing below.
          </small>
        )}
      </div>
      {steps.length > 0 && <Swimlanes steps={steps} />}
    </>
  );
}
