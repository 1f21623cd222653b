import type { CorrectionInput } from '@backstitch/contracts';
import { formatMoney } from '@backstitch/contracts/format';
import type { OrderExport } from '@backstitch/operator-api';
import type { OrderRecords } from '../sources.ts';
import { getAddedSteps, isOpen } from '../steps.ts';
import { addVariant, type Correction } from './correction.ts';
import { planRestore } from './restore-plan.ts';

function planCompensation(records: OrderRecords, order: OrderExport, currency?: string): Correction[] {
  const { orderId, product, payment, providers } = records;
  const reason = order.reason ?? 'customer_request';
  const corrections: Correction[] = [];
  if (product?.status === 'HELD' || product?.status === 'COMMITTED') {
    const detail = `release the ${product.status} stock of the canceled order`;
    corrections.push({
      service: 'product',
      orderId,
      inputs: [{ type: 'stock.release', orderId, reason }],
      detail,
    });
  }
  for (const { step, participant, status } of getAddedSteps(records)) {
    if (step.compensation === undefined || !isOpen(status)) continue;
    const input = { type: step.compensation.command, orderId, reason } as CorrectionInput;
    const detail = `compensate the ${step.description} of the canceled order`;
    corrections.push({ service: participant, orderId, inputs: [input], detail });
  }

  const keptCents = payment?.settledManually ? 0 : (providers?.netCents ?? 0);
  const isPaymentOpen = payment?.status === 'CHARGING' || payment?.status === 'CAPTURED';
  if (payment?.status === 'REVERSING' || (keptCents === 0 && !isPaymentOpen)) return corrections;
  // `payment.reverse` reverses an open payment, or records a missing one. `ledger.charged` reopens a closed one.
  const inputs: CorrectionInput[] =
    isPaymentOpen || payment === undefined ? [{ type: 'payment.reverse', orderId, reason }] : [];
  if (keptCents > 0) inputs.push({ type: 'ledger.charged', orderId });
  const detail =
    keptCents > 0
      ? `refund the ${formatMoney(keptCents, currency)} that the gateway kept for the canceled order`
      : `reverse the ${payment?.status} payment of the canceled order`;
  return [...corrections, { service: 'payment', orderId, inputs, detail }];
}

function planCompletion(records: OrderRecords, nowMs: number, currency?: string): (Correction | undefined)[] {
  const { orderId, order, product, providers } = records;
  const amountCents = order?.totalCents ?? 0;
  // If the gateway does not hold the price, no input is right: a customer is never charged by a reconciliation.
  if (providers?.netCents !== amountCents) return [];
  const inputs: CorrectionInput[] = [{ type: 'stock.commit', orderId }];
  const detail = 'commit the HELD stock of the completed order';
  const commit: Correction = { service: 'product', orderId, inputs, detail };
  const stockCorrection = product?.status === 'HELD' ? commit : planRestore('product', records, nowMs);
  const addedRestores = getAddedSteps(records).map(({ participant }) =>
    planRestore(participant, records, nowMs),
  );
  return [planRestore('payment', records, nowMs, currency), stockCorrection, ...addedRestores];
}

/** Returns the corrections for `records`, in which the audit has proved a violation. There may be none. */
export function planCorrections(records: OrderRecords, nowMs: number, currency?: string): Correction[] {
  const { order, payment } = records;
  let corrections: (Correction | undefined)[] = [];
  if (order === undefined) corrections = [planRestore('order', records, nowMs)];
  if (order?.status === 'COMPLETED') corrections = planCompletion(records, nowMs, currency);
  if (order?.status === 'CANCELED') {
    const isSettlementLost = order.payment === 'settled' && !payment?.settledManually;
    corrections = isSettlementLost
      ? [planRestore('payment', records, nowMs, currency)]
      : planCompensation(records, order, currency);
  }
  return corrections.flatMap((correction) => (correction ? addVariant(correction, records) : []));
}

/**
 * Returns the corrections that deliver a lost success of an unfinished order directly. A repeat cannot fetch it if the
 * reservation has no prices, or the order has no request to repeat.
 */
function planRedelivery(records: OrderRecords): Correction[] {
  const { orderId, order, product, payment } = records;
  if (payment?.status !== 'CAPTURED') return [];
  if (order?.status !== 'APPROVAL_PENDING' && order?.status !== 'APPROVED') return [];
  const captured = { type: 'payment.captured', orderId, amountCents: payment.amountCents } as const;
  const corrections: Correction[] = [];
  const addDelivery = (service: Correction['service'], input: CorrectionInput): void =>
    void corrections.push(
      addVariant({ service, orderId, inputs: [input], detail: `deliver the lost ${input.type}` }, records),
    );
  if (order.payment === 'none') addDelivery('order', captured);
  if (product?.status === 'HELD') addDelivery('product', { type: 'stock.commit', orderId });
  if (product?.status === 'COMMITTED' && order.mail !== 'queued')
    addDelivery('order', { type: 'stock.committed', orderId });
  return corrections;
}

/** Returns the corrections for an order that the audit has proved stuck. There may be none. */
export function planStuckOrderCorrections(records: OrderRecords, nowMs: number): Correction[] {
  const { order, product, payment } = records;
  // The orchestrator never reserves again for a paid order, so a missing reservation is restored.
  const isReservationLost =
    order?.status === 'APPROVED' && payment?.status === 'CAPTURED' && product === undefined;
  const restore = isReservationLost ? planRestore('product', records, nowMs) : undefined;
  return restore ? [restore] : planRedelivery(records);
}

/** Returns the corrections for an unfinished order that only a timer would advance. */
export function planResumption(records: OrderRecords): Correction[] {
  const { orderId, order } = records;
  const deliveries = planRedelivery(records);
  if (deliveries.length > 0) return deliveries;
  const detail = `repeat the unanswered request of the ${order?.status} order`;
  return [{ service: 'order', orderId, inputs: [{ type: 'operator.retry', orderId }], detail }];
}
