import { setTimeout as sleep } from 'node:timers/promises';
import { type Messaging, startPeriodicTask } from '@backstitch/messaging';
import type { Service } from '@backstitch/runtime';
import { config } from '../config.ts';
import type { OrderInput } from '../domain/order.ts';
import { getRepeatDueAtMs, wasRepeatedSinceDeadline } from '../domain/requests.ts';
import type { OrderQueries, WaitingOrder } from '../store/queries.ts';

const REPEAT_AFTER_MS = config.REPEAT_AFTER_SECONDS * 1_000;
/** The longest wait for Kafka in one sweep. It is a timer of this process, so it elapses only while Order runs. */
const KAFKA_TIMEOUT_MS = config.DEADLINE_GRACE_SECONDS * 1_000;
const DEADLINE_POLL_INTERVAL_MS = 1_000;
const REPEAT_POLL_INTERVAL_MS = 2_000;
/** How long the participants have to answer the repeat that precedes an expiry. */
const RESPONSE_TIMEOUT_MS = 1_500;
const WARNING_INTERVAL_MS = 10_000;
const SUBMIT_BATCH_SIZE = 2_000;
const MAX_EXPIRIES_PER_SWEEP = 50_000;

/** Repeats unanswered requests and expires orders at their deadline, until `service` stops. */
export function startTimeouts(
  service: Service,
  queries: OrderQueries,
  messaging: Messaging<OrderInput, unknown>,
): void {
  async function submitAll(inputs: OrderInput[]): Promise<void> {
    for (let index = 0; index < inputs.length; index += SUBMIT_BATCH_SIZE) {
      const batch = inputs.slice(index, index + SUBMIT_BATCH_SIZE);
      await Promise.all(batch.map((input) => messaging.submit(input)));
    }
  }

  function repeatRequests(orders: WaitingOrder[]): Promise<void> {
    const input = { type: 'answer.overdue', historyMetadata: { note: 'repeated' } } as const;
    return submitAll(
      orders.map(({ orderId, repeatedAtMs }) => ({ ...input, orderId, lastRepeatedAtMs: repeatedAtMs })),
    );
  }

  async function findDueRepeats(nowMs: number): Promise<WaitingOrder[]> {
    const unanswered = await queries.findUnanswered(nowMs - REPEAT_AFTER_MS);
    return unanswered.filter((order) => getRepeatDueAtMs(order, REPEAT_AFTER_MS) <= nowMs);
  }

  /**
   * Repeats the overdue requests. It first drains the outbox and the consumer's backlog, which may hold a request or
   * its response.
   */
  async function sweepUnanswered(stopSignal: AbortSignal): Promise<undefined> {
    const nowMs = service.clock.now();
    if ((await findDueRepeats(nowMs)).length === 0) return;
    const signal = AbortSignal.any([stopSignal, AbortSignal.timeout(KAFKA_TIMEOUT_MS)]);
    if ((await messaging.untilPublished(signal)) && (await messaging.untilConsumed(signal)))
      await repeatRequests(await findDueRepeats(nowMs));
  }

  /**
   * Expires the orders that are past their deadline. It first repeats their requests and consumes everything
   * published by then, because otherwise a lost event or a restart would refund an order that was paid in time.
   */
  async function sweepExpired(stopSignal: AbortSignal): Promise<undefined> {
    const expired = await queries.findExpired(service.clock.now(), MAX_EXPIRIES_PER_SWEEP);
    if (expired.length === 0) return;
    const signal = AbortSignal.any([stopSignal, AbortSignal.timeout(KAFKA_TIMEOUT_MS)]);
    await repeatRequests(expired.filter((order) => !wasRepeatedSinceDeadline(order)));
    await messaging.untilPublished(signal);
    await sleep(RESPONSE_TIMEOUT_MS, undefined, { signal: stopSignal });
    await messaging.untilConsumed(signal);
    if (!stopSignal.aborted)
      await submitAll(expired.map(({ orderId }) => ({ type: 'deadline.passed', orderId })));
  }

  let warnedAtMs = Number.NEGATIVE_INFINITY;
  function logFailure(error: unknown): void {
    if (performance.now() - warnedAtMs < WARNING_INTERVAL_MS) return;
    warnedAtMs = performance.now();
    service.log.warn({ cause: String(error) }, 'could not query the overdue orders; retrying');
  }

  service.onStop(startPeriodicTask(DEADLINE_POLL_INTERVAL_MS, sweepExpired, logFailure).stop);
  service.onStop(startPeriodicTask(REPEAT_POLL_INTERVAL_MS, sweepUnanswered, logFailure).stop);
}
