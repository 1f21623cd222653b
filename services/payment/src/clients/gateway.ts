import type { CallResult, CallSubject } from '@backstitch/resilience';
import type { ChargeStatus, Preparation, Reversal } from '../domain/gateway-results.ts';

/** The fields of every gateway call. */
export interface GatewayCall {
  orderId: string;
  /** The name of the charge at a keyed gateway, which stores the first outcome of each key. */
  idempotencyKey: string;
  /** The name of the charge at a gateway with intents, once Payment has committed it. */
  intentId?: string | undefined;
  /** The number of earlier attempts that failed. */
  failureCount: number;
  /** The failures of one card count once against the breaker. */
  paymentToken?: string | undefined;
}

export interface ChargeCall extends GatewayCall {
  amountCents: number;
  paymentToken: string;
  /** The time until the order's deadline. At 0 or less, the call is not sent. */
  timeLeftMs: number;
}

export interface ReversalCall extends GatewayCall {
  /** No charge was prepared after this time. */
  deadlineAtMs: number;
  /** The number of failed refunds that an operator has seen. A further one is reported instead of being repeated. */
  failedRefunds: number;
  /** The gateway has reported a capture, so there must be something to refund. */
  wasCaptured: boolean;
}

/** The calls of a gateway that names a charge by an id of its own. Neither call moves money. */
export interface IntentCalls {
  /** Creates an intent, which `charge` can confirm. Each call may create another one. */
  prepare(call: ChargeCall): Promise<CallResult<Preparation>>;
  /** Finds the intent whose id a restore has lost. After the result `none`, no earlier intent can be charged. */
  recover(call: GatewayCall & { deadlineAtMs: number }): Promise<CallResult<{ intentId: string } | 'none'>>;
}

/** The port through which Payment's jobs reach any gateway. Every method can be called again after any failure. */
export interface PaymentGateway {
  /** Undefined for a keyed gateway, at which the order's id names the charge, so that nothing needs preparing. */
  intents?: IntentCalls | undefined;
  /** Charges the card. However often it is called for one name, the card is charged at most once. */
  charge(call: ChargeCall): Promise<CallResult<ChargeStatus>>;
  /** Returns the charge's status. `none` does not rule out a charge, because its request may still be in transit. */
  getStatus(call: GatewayCall): Promise<CallResult<ChargeStatus | 'none'>>;
  /** Refunds the charge. If there is none yet, it makes the gateway reject any later one with that name. */
  reverse(call: ReversalCall): Promise<CallResult<Reversal>>;
}

/** Attributes a call's failure to its order and its card, so that neither opens the breaker for the others. */
export function getCallSubject({ orderId, paymentToken }: GatewayCall): CallSubject {
  return { failureKey: orderId, failureGroup: paymentToken };
}
