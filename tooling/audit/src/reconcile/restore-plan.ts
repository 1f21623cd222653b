import type { CancelReason, CorrectionInput, ParticipantName } from '@backstitch/contracts';
import { formatMoney } from '@backstitch/contracts/format';
import { getCreationTimeMs } from '../order-ids.ts';
import type { OrderRecords } from '../sources.ts';
import { type AddedStep, getAddedSteps, getOrderSteps, getStepStatus, isClosed, isOpen } from '../steps.ts';
import { addVariant, type Correction } from './correction.ts';

type LostEvent = Extract<CorrectionInput, { type: 'restore' }>['event'];

/** The events that a service's record lacks, and the state that they lead to. */
interface Plan {
  events: LostEvent[];
  outcome: string;
}

const REJECTION_REASONS: CancelReason[] = ['out_of_stock', 'unknown_product', 'price_changed'];
/** No record holds the real token. This one is never charged: see `planOrder`. */
const LOST_PAYMENT_TOKEN = 'lost';

/** A record that was stored in format 1 or 2 may have no reason. */
function getReason(records: OrderRecords): CancelReason {
  const { order, product, payment } = records;
  const rows = [order, product, payment, ...getAddedSteps(records).map(({ record }) => record)];
  return rows.find((row) => row?.reason)?.reason ?? 'customer_request';
}

function isCanceling({ order }: OrderRecords): boolean {
  return order?.status === 'CANCEL_PENDING' || order?.status === 'CANCELED';
}

/** Plans the payment's lost events. The gateway's ledger provides the amounts, and Order the cancel reason. */
function planPayment(records: OrderRecords, currency?: string): Plan | undefined {
  const { orderId, order, product, payment, providers: ledger } = records;
  if (payment?.status === 'DECLINED' || payment?.status === 'REVERSED') return undefined;
  const reason = getReason(records);
  const isUndecided = payment === undefined || payment.status === 'CHARGING';

  if (ledger !== undefined && ledger.netCents > 0) {
    const captured = { type: 'payment.captured', orderId, amountCents: ledger.netCents } as const;
    const events = isUndecided ? [captured] : [];
    // Order is the only other record of a manual refund. Without it, the customer would be refunded a second time.
    if (order?.payment === 'settled') {
      const settled = { orderId, reason, refundedCents: 0, settledManually: true };
      return { events: [...events, { type: 'payment.reversed', ...settled }], outcome: 'REVERSED manually' };
    }
    return isUndecided
      ? { events, outcome: `CAPTURED for ${formatMoney(ledger.netCents, currency)}` }
      : undefined;
  }
  if (ledger !== undefined && ledger.refunds > 0) {
    const refundedCents = order?.totalCents ?? payment?.amountCents ?? 0;
    return { events: [{ type: 'payment.reversed', orderId, reason, refundedCents }], outcome: 'REVERSED' };
  }
  if (isUndecided && order?.payment === 'declined')
    return { events: [{ type: 'payment.declined', orderId, reason }], outcome: 'DECLINED' };
  // The closed payment keeps a `stock.reserved` that is consumed again from charging. A rejected order had none.
  if (order?.status !== 'CANCELED' || (payment === undefined && product?.status === 'REJECTED'))
    return undefined;
  return { events: [{ type: 'payment.reversed', orderId, reason, refundedCents: 0 }], outcome: 'REVERSED' };
}

/** Plans the reservation's lost events from Order's lines. A price on them, or any payment, proves a reservation. */
function planReservation(records: OrderRecords): Plan | undefined {
  const { orderId, order, product, payment } = records;
  if (order === undefined || product?.status === 'RELEASED' || product?.status === 'REJECTED')
    return undefined;

  if (isCanceling(records)) {
    const reason = getReason(records);
    return product === undefined && REJECTION_REASONS.includes(reason)
      ? { events: [{ type: 'stock.rejected', orderId, reason }], outcome: 'REJECTED' }
      : { events: [{ type: 'stock.released', orderId, reason }], outcome: 'RELEASED' };
  }
  const reserved = product ? [] : [{ type: 'stock.reserved', orderId, items: order.items } as const];
  if (order.status !== 'APPROVAL_PENDING' || payment?.status === 'CAPTURED') {
    if (product?.status === 'COMMITTED') return undefined;
    return { events: [...reserved, { type: 'stock.committed', orderId }], outcome: 'COMMITTED' };
  }
  const wasReserved = payment !== undefined || order.totalCents !== null;
  return product === undefined && wasReserved ? { events: reserved, outcome: 'HELD' } : undefined;
}

/**
 * Plans the lost events of an added step. A compensation is restored only once the order is CANCELED, which proves that it
 * was carried out. Before that, Order's repeated request makes the participant carry it out.
 */
function planAddedStep(records: OrderRecords, { step, status }: AddedStep): Plan | undefined {
  const { orderId, order } = records;
  if (order === undefined || order.status === 'CANCEL_PENDING' || isClosed(status)) return undefined;
  if (order.status === 'CANCELED') {
    if (step.compensation === undefined) return undefined;
    const compensated = { type: step.compensation.success, orderId, reason: getReason(records) };
    return { events: [compensated as LostEvent], outcome: 'compensated' };
  }
  const steps = getOrderSteps(records);
  // A step starts only after the success of the one before it. Product's last step proves nothing: its record is older.
  const hasLaterRecord = steps
    .slice(steps.indexOf(step) + 1)
    .some(
      ({ kind, participant }) => kind !== 'retriable' && getStepStatus(records, participant) !== undefined,
    );
  if (status === 'succeeded' || (order.status === 'APPROVAL_PENDING' && !hasLaterRecord)) return undefined;
  return { events: [{ type: step.success, orderId } as LostEvent], outcome: 'succeeded' };
}

/** Returns the events after `order.placed` that the other records prove and the order lacks. */
function planOrderProgress(records: OrderRecords): Plan | undefined {
  const { orderId, order, product, payment, providers: ledger } = records;
  const status = order?.status ?? 'APPROVAL_PENDING';
  if (status === 'CANCELED') return undefined;
  const totalCents = payment?.amountCents ?? 0;
  const mail = ledger?.mailRefused ? 'refused' : 'sent';
  const wasMailed = ledger !== undefined && (ledger.mails > 0 || ledger.mailRefused);
  const completed: LostEvent[] =
    wasMailed && order?.completedAtMs == null ? [{ type: 'order.completed', orderId, totalCents, mail }] : [];

  const reason = getReason(records);
  const isPaymentClosed = payment?.status === 'DECLINED' || payment?.status === 'REVERSED';
  const isRejected = product?.status === 'REJECTED' && (!payment || isPaymentClosed);
  const addedStatuses = getAddedSteps(records).map((addedStep) => addedStep.status);
  if ((isRejected || (product?.status === 'RELEASED' && isPaymentClosed)) && !addedStatuses.some(isOpen))
    return { events: [...completed, { type: 'order.canceled', orderId, reason }], outcome: 'CANCELED' };
  if (status === 'CANCEL_PENDING') return undefined;
  const hasClosedStep =
    isPaymentClosed || isRejected || product?.status === 'RELEASED' || addedStatuses.some(isClosed);
  if (hasClosedStep || payment?.status === 'REVERSING') {
    const requested = { type: 'order.cancel_requested', orderId, reason } as const;
    return { events: [...completed, requested], outcome: 'CANCEL_PENDING' };
  }
  if (payment?.status !== 'CAPTURED' || status === 'COMPLETED') return undefined;
  if (product?.status === 'COMMITTED' && wasMailed) return { events: completed, outcome: 'COMPLETED' };
  if (status === 'APPROVED') return undefined;
  return { events: [{ type: 'order.approved', orderId, totalCents }], outcome: 'APPROVED' };
}

/** Plans the order's lost events from Product's lines, Payment's amount and the mailer's ledger. */
function planOrder(records: OrderRecords): Plan | undefined {
  const { orderId, order, product, payment } = records;
  if (order !== undefined) return planOrderProgress(records);
  let progress = planOrderProgress(records);
  // Only an order that is being canceled can do without its lines. A payment has a reason once it is.
  if (product === undefined && payment?.reason == null) {
    if (payment !== undefined || getAddedSteps(records).every(({ record }) => record === undefined))
      return undefined;
    // Only a step before Product's knows the order. It cannot complete without its token, so that step is compensated.
    progress ??= {
      events: [{ type: 'order.cancel_requested', orderId, reason: 'deadline_exceeded' }],
      outcome: 'CANCEL_PENDING',
    };
  }
  const placedAtMs = getCreationTimeMs(orderId);
  // An order without a payment gets a deadline in the past, so Payment never sends `LOST_PAYMENT_TOKEN` to the gateway.
  const deadlineAtMs = payment?.deadlineAtMs ?? placedAtMs;
  const placed = { orderId, items: product?.items ?? [], ceilingCents: null, placedAtMs, deadlineAtMs };
  const { events = [], outcome = 'APPROVAL_PENDING' } = progress ?? {};
  return {
    events: [{ type: 'order.placed', ...placed, paymentToken: LOST_PAYMENT_TOKEN }, ...events],
    outcome: `${outcome}, without its e-mail address and idempotency key`,
  };
}

function planLostEvents(
  service: ParticipantName,
  records: OrderRecords,
  currency?: string,
): Plan | undefined {
  if (service === 'order') return planOrder(records);
  if (service === 'product') return planReservation(records);
  if (service === 'payment') return planPayment(records, currency);
  // An order that was placed before `service` existed has no step of it.
  const addedStep = getAddedSteps(records).find(({ participant }) => participant === service);
  return addedStep && planAddedStep(records, addedStep);
}

/**
 * Returns the `restore` inputs that bring the record of `service` up to what the other `records` prove, or undefined if
 * it lacks nothing. A restore publishes nothing, so the other services see no new decision.
 */
export function planRestore(
  service: ParticipantName,
  records: OrderRecords,
  nowMs: number,
  currency?: string,
): Correction | undefined {
  const plan = planLostEvents(service, records, currency);
  if (plan === undefined) return undefined;
  const correction = {
    service,
    orderId: records.orderId,
    inputs: plan.events.map((event) => ({ type: 'restore', event, occurredAtMs: nowMs }) as CorrectionInput),
    detail: `restore the record (${records[service]?.status ?? 'missing'}) as ${plan.outcome}`,
  };
  return addVariant(correction, records);
}
