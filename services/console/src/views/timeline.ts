import {
  isFinal,
  type LedgerEntry,
  type OperatorOrderView,
  orderSaga,
  type ParticipantName,
} from '@backstitch/contracts';
import { formatMoney } from '@backstitch/contracts/format';
import type { HistoryEntry, TimelineStep } from '@backstitch/operator-api';
import { describeStep, getStepStatus, type ServiceStep } from './step-descriptions.ts';

/** One service's history of an order. `steps` is undefined if the service is unreachable. */
export interface ServiceHistory {
  service: ParticipantName;
  steps?: HistoryEntry[];
  /** The reason that the service has stored for refusing the order. */
  reason?: string | null;
}

interface TimelineContext {
  order: OperatorOrderView | null;
  ledger: LedgerEntry | null;
  currency?: string;
}

/** The inputs that no earlier step causes: requests, timers and operators' commands. */
const EXTERNAL_INPUT_PATTERN = /^(request|deadline|answer|operator|ledger|restore|repair)\b/;

/**
 * Returns the index of the step that caused the step at `index`, or -1. For a message that is the step that
 * first emitted it, or for a repeat the latest that did. For a call it is the latest step of the same service that enqueued it.
 */
function findCauseIndex(steps: ServiceStep[], index: number, { on, service, note }: ServiceStep): number {
  if (on in orderSaga.events || on in orderSaga.commands) {
    const isEmitter = ({ emits }: ServiceStep): boolean => emits?.includes(on) ?? false;
    const isRepeat = note === 'repeated' || note === 'ignored';
    return isRepeat ? steps.slice(0, index).findLastIndex(isEmitter) : steps.findIndex(isEmitter);
  }
  if (EXTERNAL_INPUT_PATTERN.test(on)) return -1;
  const isChargeResult = on === 'gateway.captured' || on === 'gateway.declined';
  const enqueuesCall = (to: string | undefined): boolean =>
    isChargeResult ? to === 'CHARGING' : to === 'APPROVED' || getStepStatus(service, to) === 'pending';
  return steps.slice(0, index).findLastIndex((step) => step.service === service && enqueuesCall(step.to));
}

/** Returns a step for each refund that a repair made. Only the gateway's ledger records those. */
function getRepairSteps({ ledger, currency }: TimelineContext): ServiceStep[] {
  return (ledger?.repairs ?? []).map(({ atMs, refundedCents }) => ({
    service: 'payment',
    atMs,
    on: 'repair',
    detail: formatMoney(refundedCents, currency),
  }));
}

/** Merges the services' `histories` of one order by time, and adds each step's summary, cause and duration. */
export function mergeHistories(histories: ServiceHistory[], context: TimelineContext): TimelineStep[] {
  const { order, currency } = context;
  const steps = histories
    .flatMap(({ service, steps = [] }): ServiceStep[] => steps.map((step) => ({ ...step, service })))
    .concat(getRepairSteps(context))
    .sort((a, b) => a.atMs - b.atMs);
  const lastTransitions = new Map<ParticipantName, Pick<TimelineStep, 'to' | 'kind'>>();
  return steps.map((step, index) => {
    const { service, on, to, atMs } = step;
    const last = lastTransitions.get(service);
    const reason =
      service === 'order' ? order?.reason : histories.find((history) => history.service === service)?.reason;
    const description = describeStep(
      step,
      { previousStatus: last?.to, reason, order, currency },
      last?.kind ?? null,
    );
    if (to !== undefined) lastTransitions.set(service, { to, kind: description.kind });
    const causedBy = findCauseIndex(steps, index, step);
    const cause = steps[causedBy];
    return {
      ...step,
      ...description,
      ...(on in orderSaga.commands && { isCommand: true }),
      causedBy: cause ? causedBy : null,
      durationMs: cause ? Math.max(0, atMs - cause.atMs) : null,
    };
  });
}

/** Returns the time from the request to the first final status of `order`, or null if it has had none. */
export function computeTookMs(order: OperatorOrderView | null): number | null {
  const endedAt = order && (order.completedAt ?? (isFinal(order.status) ? order.updatedAt : null));
  return order && endedAt ? Date.parse(endedAt) - Date.parse(order.createdAt) : null;
}

/** Returns the money that the gateway holds for an order that is not COMPLETED, or null if that is unknown. */
export function getHeldCents({ order, ledger }: TimelineContext): number | null {
  if (order === null || ledger === null) return null;
  return order.status === 'COMPLETED' ? 0 : ledger.netCents;
}
