import { expect, it } from 'vitest';
import { getCompletionResult } from './completion.ts';

const LIMIT_MS = 90_000;

it.each([
  [{ status: 'APPROVAL_PENDING' }, undefined],
  [{ status: 'APPROVED', statusAtMs: LIMIT_MS + 1 }, undefined],
  [{ status: 'CANCEL_PENDING', reason: 'payment_declined' }, undefined],
  [{ status: 'COMPLETED', completedAtMs: LIMIT_MS }, 'on_time'],
  [{ status: 'COMPLETED', completedAtMs: LIMIT_MS + 1 }, 'late'],
  [{ status: 'CANCELED', reason: 'payment_declined' }, 'on_time'],
  [{ status: 'CANCELED', reason: 'out_of_stock' }, 'on_time'],
  [{ status: 'CANCELED', reason: 'payment_declined', statusAtMs: LIMIT_MS + 1 }, 'late'],
  [{ status: 'CANCEL_PENDING', reason: 'deadline_exceeded' }, 'expired'],
  [{ status: 'CANCELED', reason: 'deadline_exceeded' }, 'expired'],
  [{ status: 'CANCEL_PENDING', reason: 'customer_request', completedAtMs: 1, statusAtMs: 1e9 }, 'on_time'],
])('gives an order with %j the result %s', (fields, expected) => {
  const order = { reason: null, completedAtMs: null, statusAtMs: 0, deadlineAtMs: 30_000, ...fields };
  expect(getCompletionResult(order)).toBe(expected);
});
