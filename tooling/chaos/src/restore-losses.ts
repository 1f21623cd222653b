import type { Violation } from '@backstitch/operator-api';
import type { RequestTimes, StoredOrder, SubmittedOrder } from './submissions.ts';

/** The time span and the outcome of one restore of Order's database. */
export interface OrderRestore {
  dumpStartedAtMs: number;
  loadedAtMs: number;
  /** What Order's topic held after the recovery, as `TYPE ORDER_ID`. */
  publishedEvents: Set<string>;
  /** The orders that had no e-mail address after the recovery. */
  idsWithoutAddress: string[];
}

/** What the restores of Order have lost, and may lose by design, because no log holds it. */
export interface RestoreLosses {
  /** Orders that got a 202 and were committed, but were neither in the dump nor on Kafka. */
  unpublishedOrderCount: number;
  /** Cancel requests that were lost in the same way, whose orders have stayed COMPLETED. */
  unpublishedCancelCount: number;
  /** Orders that were rebuilt from Kafka, which holds no addresses. */
  addressCount: number;
  /** The rebuilt orders whose confirmation was skipped. */
  skippedMailCount: number;
}

function isBetweenDumpAndLoad(times: RequestTimes | undefined, restore: OrderRestore): boolean {
  if (times === undefined) return false;
  return times.answeredAtMs >= restore.dumpStartedAtMs && times.committedAtMs <= restore.loadedAtMs;
}

/** Returns the submission of the order that the key of a lost order placed when it was sent again. */
function createReplacementSubmission(submission: SubmittedOrder): SubmittedOrder {
  const { key, body, status, orderId, resubmittedIds } = submission;
  const laterIds = resubmittedIds.filter((id) => id !== orderId);
  return { key, body, status, orderId: laterIds[0] ?? orderId, resubmittedIds: laterIds };
}

/**
 * Counts what `restores` were allowed to lose, and returns the submissions that `orders` must then satisfy. Any other lost
 * order keeps its submission, so that `checkSubmissions` reports it. Any other lost address or mail is one of `violations`.
 */
export function applyRestoreLosses(
  originalSubmissions: SubmittedOrder[],
  orders: StoredOrder[],
  restores: OrderRestore[],
): { submissions: SubmittedOrder[]; violations: Violation[]; losses: RestoreLosses } {
  const statuses = new Map(orders.map(({ id, status }) => [id, status]));
  const idsWithoutAddress = new Set(restores.flatMap((restore) => restore.idsWithoutAddress));
  const violations: Violation[] = [];
  const losses = { unpublishedOrderCount: 0, unpublishedCancelCount: 0 };
  const addViolation = (orderId: string, detail: string): number =>
    violations.push({ check: 'receipts', orderId, detail });

  /** Returns whether a request was committed between a dump and its load, and its `event` never reached Kafka. */
  const isLostUnpublished = (times: RequestTimes | undefined, event: string): boolean =>
    restores.some((restore) => isBetweenDumpAndLoad(times, restore) && !restore.publishedEvents.has(event));
  const submissions = originalSubmissions.map((submission): SubmittedOrder => {
    const { orderId, orderTimes, cancelTimes } = submission;
    if (orderId === undefined) return submission;
    const wasRolledBack = restores.some((restore) => isBetweenDumpAndLoad(orderTimes, restore));
    if (idsWithoutAddress.has(orderId) && !wasRolledBack)
      addViolation(orderId, 'It lost its address, but no restore rolled it back.');
    const status = statuses.get(orderId);
    if (status === undefined && isLostUnpublished(orderTimes, `order.placed ${orderId}`)) {
      losses.unpublishedOrderCount++;
      return createReplacementSubmission(submission);
    }
    if (status === 'COMPLETED' && isLostUnpublished(cancelTimes, `order.cancel_requested ${orderId}`)) {
      losses.unpublishedCancelCount++;
      return { ...submission, cancel: undefined };
    }
    return submission;
  });

  const skippedIds = new Set(
    orders.filter(({ status, mail }) => status === 'COMPLETED' && mail === 'skipped').map(({ id }) => id),
  );
  for (const orderId of skippedIds.difference(idsWithoutAddress))
    addViolation(orderId, 'Its confirmation was skipped, but it has an address.');
  const addressLosses = { addressCount: idsWithoutAddress.size, skippedMailCount: skippedIds.size };
  return { submissions, violations, losses: { ...losses, ...addressLosses } };
}
