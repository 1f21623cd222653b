import type {
  Caller,
  CancelReason,
  EventFrom,
  MailStatus,
  OrderRequest,
  OrderStatus,
  OrderView,
  OutcomeEvent,
} from '@backstitch/contracts';
import type { Decision, ResolveInput, RestoreInput, SagaInput } from '@backstitch/saga/decision';
import type { StepStatus } from '@backstitch/saga/definition';
import type { SagaVariant } from '@backstitch/saga/variant';

/** Order's state of one saga. Each field is a column of the table `orders`. */
export interface Order extends SagaVariant {
  orderId: string;
  /** The customer who owns the order. It has none if an anonymous caller or an operator placed it. */
  customerId?: string | null;
  /** The result of `scopeKey`. */
  idempotencyKey: string;
  fingerprint: string;
  /** Null if an operator erased it, or a restore lost it: no event carries it. */
  email: string | null;
  /** Kept while the saga moves forward, so that `order.placed` can be repeated. */
  paymentToken: string | null;
  items: OrderView['items'];
  quoteCents: number | null;
  maxTotalCents: number | null;
  totalCents: number | null;
  status: OrderStatus;
  reason: CancelReason | null;
  /** The most advanced stock status that Product has reported. */
  stock: 'none' | 'reserved' | 'committed' | 'released' | 'rejected';
  /**
   * The most advanced payment status that Payment has reported. `settled` means that an operator refunded by other
   * means.
   */
  payment: 'none' | 'captured' | 'declined' | 'reversed' | 'settled';
  /** The status of each step that was added to the saga beside those of Product and Payment, by its command. */
  addedSteps: Record<string, StepStatus> | null;
  mail: MailStatus;
  /** Set if an SMTP server answered for the mail, which the providers' ledger then does not show. */
  mailTransport: 'smtp' | null;
  mailFailures: number;
  /** The cause, if the gateway or the mailer permanently refused the awaited step. */
  stallCause: string | null;
  /** When the unanswered request of the current status was last repeated. */
  repeatedAtMs: number | null;
  createdAtMs: number;
  deadlineAtMs: number;
  /** When `status` last changed. */
  statusAtMs: number;
  completedAtMs: number | null;
}

export interface PlaceOrderInput extends SagaInput {
  type: 'request.place';
  orderId: string;
  idempotencyKey: string;
  fingerprint: string;
  request: OrderRequest;
  customer?: { customerId: string; maxPendingCount: number };
  quoteCents: number | null;
}

/** Everything that `decideOrder` handles: events, HTTP requests, timeouts, mail results and operators' commands. */
export type OrderInput =
  | OutcomeEvent
  | PlaceOrderInput
  | (SagaInput & { orderId: string } & (
        | { type: 'request.repeat' | 'deadline.passed' }
        /** Has no effect unless `caller`, if given, may access the order. */
        | { type: 'request.cancel'; caller?: Caller }
        | { type: 'mailer.sent' | 'mailer.refused'; transport?: 'smtp' | undefined }
        | { type: 'answer.overdue'; lastRepeatedAtMs: number | null }
        | { type: 'mailer.failed'; wasSent: boolean }
        | { type: 'mailer.stalled'; cause: string }
        | { type: 'operator.erase'; isHashedKeyTaken: boolean }
        | ResolveInput
        | RestoreInput<EventFrom<'order'>>
      ));

export type OrderDecision = Decision<
  Order,
  EventFrom<'order'>,
  { kind: 'mail'; payload: { to: string; totalCents: number | null; items: Order['items'] } }
>;

/** Returns `order` with the new `status`, and clears the fields that applied only to the previous status. */
export function changeStatus(order: Order, status: OrderStatus, nowMs: number): Order {
  const paymentToken = status === 'APPROVED' ? order.paymentToken : null;
  return { ...order, status, statusAtMs: nowMs, paymentToken, stallCause: null, repeatedAtMs: null };
}

/** The fields that every order starts with. */
export const INITIAL_PROGRESS = {
  status: 'APPROVAL_PENDING',
  reason: null,
  totalCents: null,
  stock: 'none',
  payment: 'none',
  addedSteps: null,
  mail: 'none',
  mailTransport: null,
  mailFailures: 0,
  stallCause: null,
  repeatedAtMs: null,
  completedAtMs: null,
} as const satisfies Partial<Order>;
