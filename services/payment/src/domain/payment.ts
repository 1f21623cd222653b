import {
  type CancelReason,
  type CommandFor,
  type EventFrom,
  type PaymentStatus,
  type PendingAction,
  pickCustomerId,
} from '@backstitch/contracts';
import type {
  Decision,
  DecisionContext,
  ResolveInput,
  RestoreInput,
  SagaInput,
} from '@backstitch/saga/decision';

/** Payment's state of one saga. Each field is a column of the table `payments`. */
export interface Payment {
  orderId: string;
  /** The order's customer, if it has one. Nobody else may read the payment. */
  customerId?: string | null;
  status: PaymentStatus;
  reason: CancelReason | null;
  amountCents: number;
  refundedCents: number;
  /**
   * Set and committed before the first charge request is sent. While it is false, the gateway has no charge for this
   * order.
   */
  possiblySent: boolean;
  /** Stripe's id of the charge. It is committed before that intent is confirmed, and never changes. */
  intentId: string | null;
  /** What the gateway has said that it is waiting for. */
  pendingAction: PendingAction | null;
  /** Set while the customer is owed the amount, because this many refunds have failed. */
  failedRefunds: number | null;
  failedAttempts: number;
  /** The cause, if the gateway permanently refused the current call. */
  stallCause: string | null;
  /** An operator recorded that the money was returned by other means than the gateway's reversal. */
  settledManually: boolean | null;
  deadlineAtMs: number;
  /** When `status` last changed. */
  statusAtMs: number;
}

export interface PaymentContext extends DecisionContext {
  /** The gateway names a charge by an intent, whose id must be committed first, as Stripe does. */
  needsIntent?: boolean;
}

export type PaymentInput =
  | CommandFor<'payment'>
  | (SagaInput & { orderId: string } & (
        | { type: 'charge.due' | 'gateway.captured' | 'gateway.declined' | 'gateway.barred' }
        | { type: 'gateway.prepared'; intentId: string; paymentToken: string }
        | { type: 'gateway.pending'; action: PendingAction }
        | { type: 'gateway.reversed'; refundedCents: number }
        | { type: 'gateway.refund_failed'; failedRefunds: number; owedCents: number }
        /** A webhook or a poll says that something about the payment has changed. */
        | { type: 'gateway.notified' }
        | { type: 'gateway.failed'; wasSent: boolean }
        | { type: 'gateway.stalled'; cause: string }
        /** The gateway's records show that it keeps money for this order. */
        | { type: 'ledger.charged' }
        | ResolveInput
        | RestoreInput<EventFrom<'payment'>>
      ));

export interface ChargePayload {
  amountCents: number;
  paymentToken: string;
  deadlineAtMs: number;
  intentId?: string | undefined;
}

/** The fields are those of `ReversalCall`. A job that an earlier release stored has none. */
export interface ReversalPayload {
  intentId?: string | undefined;
  deadlineAtMs?: number | undefined;
  failedRefunds?: number | undefined;
  wasCaptured?: boolean | undefined;
  startedAtMs?: number | undefined;
}

export type PaymentDecision = Decision<
  Payment,
  EventFrom<'payment'>,
  { kind: 'charge'; payload: ChargePayload } | { kind: 'reverse'; payload: ReversalPayload }
>;

export function isWaitingForGateway({ status }: Pick<Payment, 'status'>): boolean {
  return status === 'CHARGING' || status === 'REVERSING';
}

/** Returns the cents that the customer is owed because a refund has failed. */
export function getOwedCents({
  failedRefunds,
  amountCents,
  refundedCents,
}: Pick<Payment, 'failedRefunds' | 'amountCents' | 'refundedCents'>): number {
  return failedRefunds === null ? 0 : amountCents - refundedCents;
}

export function changeStatus(payment: Payment, status: PaymentStatus, nowMs: number): Payment {
  return {
    ...payment,
    status,
    statusAtMs: nowMs,
    pendingAction: null,
    failedRefunds: null,
    failedAttempts: 0,
    stallCause: null,
  };
}

export function createUnsentPayment(
  message: Pick<Payment, 'orderId' | 'customerId'>,
  nowMs: number,
): Payment {
  return {
    orderId: message.orderId,
    ...pickCustomerId(message),
    status: 'CHARGING',
    reason: null,
    amountCents: 0,
    refundedCents: 0,
    possiblySent: false,
    intentId: null,
    pendingAction: null,
    failedRefunds: null,
    failedAttempts: 0,
    stallCause: null,
    settledManually: null,
    deadlineAtMs: nowMs,
    statusAtMs: nowMs,
  };
}

export function createReversalJob(
  payment: Payment,
  nowMs: number,
): { kind: 'reverse'; payload: ReversalPayload } {
  const { intentId, deadlineAtMs, failedRefunds, status } = payment;
  const payload = {
    intentId: intentId ?? undefined,
    deadlineAtMs,
    failedRefunds: failedRefunds ?? 0,
    wasCaptured: status === 'CAPTURED',
    startedAtMs: nowMs,
  };
  return { kind: 'reverse', payload };
}

export function getJobKind({ status }: Payment): 'charge' | 'reverse' {
  return status === 'CHARGING' ? 'charge' : 'reverse';
}

export function setStallCause(payment: Payment, cause: string | null): PaymentDecision {
  const state = { ...payment, stallCause: cause };
  return { state, events: cause === payment.stallCause ? [] : [createStalledEvent(state)] };
}

export function createStalledEvent(payment: Payment): EventFrom<'payment'> {
  const owedCents = getOwedCents(payment);
  return {
    type: 'payment.stalled',
    orderId: payment.orderId,
    cause: payment.stallCause,
    ...(owedCents > 0 && { owedCents }),
  };
}
