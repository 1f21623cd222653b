import { checkOrder, checkStock, createStuckOrderViolation, type OrderRecords } from '@backstitch/audit';
import { isFinal } from '@backstitch/contracts';
import type { Violation } from '@backstitch/operator-api';
import { getCommands } from '@backstitch/saga/definition';
import type { Order } from '../../services/order/src/domain/order.ts';
import { getOwedCents } from '../../services/payment/src/domain/payment.ts';
import { assertOwnership } from './customers.ts';
import { getJobKey, type SimulationState } from './simulation-state.ts';
import { ViolationError } from './violation.ts';

const OWED_MONEY_CHECKS = ['3-refund-failed', '3-costs-nothing', '3-payment-closed'];

function assertNoViolation([violation]: Violation[]): void {
  if (violation)
    throw new ViolationError(violation.check, violation.orderId ?? violation.sku, violation.detail);
}

function getRecords(
  { services, payments, providers, stripe }: SimulationState,
  orderId: string,
): OrderRecords {
  const ledgerEntry = providers.getLedgerEntry(orderId);
  const records: Record<string, unknown> = {
    orderId,
    providers: Object.assign(ledgerEntry, stripe?.getLedgerAmounts(orderId)),
  };
  for (const [name, { database }] of services) records[name] = database.records.get(orderId);
  const payment = payments.get(orderId);
  if (payment?.failedRefunds) records.payment = { ...payment, owedCents: getOwedCents(payment) };
  return records as unknown as OrderRecords;
}

function wasPublished(
  { services }: SimulationState,
  orderId: string,
  types: (string | undefined)[],
): boolean {
  return services
    .values()
    .some(({ topic }) => topic.some(({ body }) => body.orderId === orderId && types.includes(body.type)));
}

/** Returns whether the protocol allows `violation` while a compensation is in progress. `assertEndState` allows none. */
function isTransient(
  simulation: SimulationState,
  { order, payment }: OrderRecords,
  violation: Violation,
): boolean {
  if (order?.status !== 'CANCELED') return false;
  // Order cannot know of a late success until its event arrives.
  if (simulation.orderIdsRejectedByNewStep.has(order.orderId)) return true;
  // A refund can fail after Order has been told that it succeeded. The money is then owed until an operator acts.
  if (
    simulation.stripe?.orderIdsWithLateFailure.has(order.orderId) &&
    OWED_MONEY_CHECKS.includes(violation.check)
  )
    return true;
  // A recovering participant asks its provider about every cancel request, but Order does not wait for it after an earlier step's rejection.
  const isRecoveringPayment =
    violation.check === '3-payment-closed' &&
    payment?.status === 'REVERSING' &&
    simulation.payment.wasRestored;
  const isRecoveringAddedStep =
    violation.check === '3-step-compensated' &&
    simulation.services.entries().every(([name, { wasRestored, database }]) => {
      if (!(name in simulation.rules.addedParticipants)) return true;
      const status =
        simulation.saga.participants[name]?.statuses?.[database.records.get(order.orderId)?.status ?? ''];
      return status !== 'succeeded' && (status !== 'pending' || wasRestored);
    });
  return (
    (isRecoveringPayment || isRecoveringAddedStep) &&
    wasPublished(
      simulation,
      order.orderId,
      simulation.saga.steps.map(({ kind, failure }) => (kind === 'compensatable' ? failure : undefined)),
    )
  );
}

/** Returns whether the violation is a mail that no event records: a restore lost the unpublished approval, and a new step then rejected the order. */
function isUnrecoverableLoss(simulation: SimulationState, { check, orderId = '' }: Violation): boolean {
  return (
    check === '3-not-confirmed' &&
    simulation.orderIdsWithLostApproval.has(orderId) &&
    simulation.orderIdsRejectedByNewStep.has(orderId)
  );
}

/** Checks the counters of each SKU against its reservations, and against `physicalUnits`. */
export function assertStockInvariants(simulation: SimulationState): void {
  for (const { sku, available, held, sold, inferred } of simulation.stockLevels.values()) {
    const units = { HELD: 0, COMMITTED: 0, RELEASED: 0, REJECTED: 0 };
    for (const { status, items } of simulation.reservations.values())
      units[status] += items.find((line) => line.sku === sku)?.quantity ?? 0;
    const stocked = (simulation.product.database.stockedUnits.get(sku) ?? 0) + inferred;
    const sums = { heldByReservations: units.HELD, soldByReservations: units.COMMITTED };
    assertNoViolation(checkStock({ sku, available, held, sold, stocked, ...sums }));
    const physicalUnitCount = simulation.physicalUnits.get(sku) ?? 0;
    if (stocked > physicalUnitCount)
      throw new ViolationError(
        'stock-exists',
        sku,
        `has ${stocked} units stocked, but only ${physicalUnitCount} exist`,
      );
  }
}

/** Runs the audit's checks on `orderId`. All records are from one instant, so a violation needs no second read. */
export function assertOrderInvariants(simulation: SimulationState, orderId: string): void {
  // A recovering service answers 503, so the audit could not read it either.
  if (simulation.isRecovering) return;
  const records = getRecords(simulation, orderId);
  assertNoViolation(checkOrder(records).filter((violation) => !isTransient(simulation, records, violation)));
}

export function assertAllOrderInvariants(simulation: SimulationState): void {
  for (const orderId of simulation.totalCentsAtPlacement.keys()) assertOrderInvariants(simulation, orderId);
}

/** Throws if one of `paidOrderIds` expired. They were paid before an expiry sweep that ran without faults. */
export function assertNoPaidOrderExpired({ orders }: SimulationState, paidOrderIds: string[]): void {
  for (const orderId of paidOrderIds)
    if (orders.get(orderId)?.reason === 'deadline_exceeded')
      throw new ViolationError('paid-is-not-expired', orderId, 'was paid, and then expired');
}

function assertPriceAtPlacement(simulation: SimulationState, orderId: string): void {
  // The rule compares Order's clock with Product's, the previous release lacks it, and no event records a price change.
  const { faultGroups, product, orders, totalCentsAtPlacement } = simulation;
  if (faultGroups.includes('clock-skew') || faultGroups.includes('mixed-versions') || product.wasRestored)
    return;
  const order = orders.get(orderId);
  const limitCents = totalCentsAtPlacement.get(orderId) ?? 0;
  if (order?.quoteCents === null && order.maxTotalCents === null && (order.totalCents ?? 0) > limitCents)
    throw new ViolationError(
      'price-at-placement',
      orderId,
      `costs ${order.totalCents} cents, but was placed at ${limitCents}`,
    );
}

/** Checks that a participant has a record of an orchestrated `order` only if Order has sent it a command. */
function assertStepsHaveCommands(simulation: SimulationState, { orderId, coordination }: Order): void {
  // The previous release treats every order as choreographed.
  if (coordination !== 'orchestration' || simulation.faultGroups.includes('mixed-versions')) return;
  for (const { participant } of simulation.saga.steps) {
    const hasRecord = simulation.getService(participant).database.records.has(orderId);
    if (hasRecord && !wasPublished(simulation, orderId, getCommands(simulation.saga, participant)))
      throw new ViolationError(
        'step-has-command',
        orderId,
        `has a record in ${participant}, but no command for it`,
      );
  }
}

/** Runs every check, with no exception for transient states, once the faults have ended and the task queues are empty. */
export function assertEndState(simulation: SimulationState): void {
  assertStockInvariants(simulation);
  const publishedOrderIds = new Set(simulation.order.topic.map(({ body }) => body.orderId));
  for (const orderId of simulation.totalCentsAtPlacement.keys()) {
    const records = getRecords(simulation, orderId);
    assertNoViolation(checkOrder(records).filter((violation) => !isUnrecoverableLoss(simulation, violation)));
    assertOwnership(simulation, orderId);
    const order = simulation.orders.get(orderId);
    if (order === undefined) {
      // No event records an order that a restore lost before `order.placed` was published.
      if (publishedOrderIds.has(orderId) || !simulation.order.wasRestored)
        throw new ViolationError('order-exists', orderId, 'was accepted, and is missing');
      simulation.recordObservation('outcome: lost by a restore before it was published', orderId);
      continue;
    }
    if (!isFinal(order.status)) assertNoViolation([createStuckOrderViolation(records)]);
    if (order.repeatedAtMs !== null || order.stallCause !== null)
      throw new ViolationError(
        'nothing-left',
        orderId,
        `is ${order.status}, but still repeats a request or shows a stall`,
      );
    assertPriceAtPlacement(simulation, orderId);
    assertStepsHaveCommands(simulation, order);
    simulation.recordObservation(
      `variant: ${order.status} in version ${order.sagaVersion ?? 1} under ${order.coordination ?? 'choreography'}`,
      orderId,
    );
    simulation.recordObservation(
      `outcome: ${order.status}${order.status === 'CANCELED' ? ` (${order.reason})` : ''}`,
      orderId,
    );
  }
  for (const job of simulation.getJobs())
    throw new ViolationError(
      'nothing-left',
      job.orderId,
      `is final, but still has the job ${getJobKey(job)}`,
    );
}
