import { isFinal } from '@backstitch/contracts';
import type { Order } from './order.ts';

export const completionResults = ['on_time', 'late', 'expired'] as const;
export type CompletionResult = (typeof completionResults)[number];

/** The time after its deadline within which an order must be final. It allows for the mail and for compensations. */
export const OVERDUE_AFTER_MS = 60_000;

/**
 * Returns how `order` counts for the completion objective, or undefined while that is undecided. Only an order's first
 * result counts. A declined card or missing stock is `on_time`, because it is a correct answer. An order is `expired`
 * before its compensation ends, because the participant that let it expire may stay down.
 */
export function getCompletionResult(order: Order): CompletionResult | undefined {
  const { status, reason, completedAtMs, statusAtMs, deadlineAtMs } = order;
  if (reason === 'deadline_exceeded') return 'expired';
  if (completedAtMs === null && !isFinal(status)) return undefined;
  return (completedAtMs ?? statusAtMs) > deadlineAtMs + OVERDUE_AFTER_MS ? 'late' : 'on_time';
}
