import type { LedgerEntry } from '@backstitch/contracts';
import type { Intent, Refund, StripeRequest } from '../../../services/payment/src/domain/stripe-protocol.ts';

/** The status that a confirm gives an intent, by its payment method. Stripe rejects any other payment method. */
const CONFIRMED_STATUSES: Record<string, Intent['status']> = {
  pm_succeeds: 'succeeded',
  pm_declined: 'declined',
  pm_declined_once: 'declined',
  pm_authenticates: 'requires_action',
  pm_processes: 'processing',
};
/** How long after the given deadline the adapter's listing of intents extends. */
const LISTING_MARGIN_MS = 300_000;

interface StoredIntent extends Intent {
  orderId: string;
  paymentMethod: string;
  createdAtMs: number;
  /** Whether the customer has the client secret, with which a browser can confirm the intent. */
  isSecretShared: boolean;
  refunds: Refund[];
}

export type StripeFault = 'rate limit' | '500 before the effect' | '500 after the effect';

/** The reply to a request, or the status of an error that the protocol does not expect. */
export type StripeReply = { value: unknown } | { errorStatus: 429 | 500 };

export interface Webhook {
  orderId: string;
  type: `payment_intent.${Intent['status']}` | `refund.${Refund['status']}`;
}

/** A model of one Stripe account, written from Stripe's documentation. */
export class StripeAccount {
  /** The faults of the next requests. */
  readonly faults: StripeFault[] = [];
  /** Every webhook so far. */
  readonly webhooks: Webhook[] = [];
  readonly undeliveredWebhooks: Webhook[] = [];
  /** The orders with a refund that failed after it had succeeded. */
  readonly orderIdsWithLateFailure = new Set<string>();
  readonly #intents = new Map<string, StoredIntent>();
  readonly #repliesByKey = new Map<string, StripeReply>();
  readonly #recordObservation: (description: string, orderId: string) => void;

  constructor(recordObservation: (description: string, orderId: string) => void) {
    this.#recordObservation = recordObservation;
  }

  /** Replays the stored reply of `idempotencyKey`, even if that is a 500. Otherwise it carries out `request`. */
  handleRequest(
    request: StripeRequest,
    {
      orderId,
      nowMs,
      idempotencyKey,
    }: { orderId: string; nowMs: number; idempotencyKey?: string | undefined },
  ): StripeReply {
    const storedReply = idempotencyKey === undefined ? undefined : this.#repliesByKey.get(idempotencyKey);
    if (storedReply !== undefined) {
      this.#recordObservation(
        `stripe: a key replays ${'value' in storedReply ? 'a reply' : 'a 500'}`,
        orderId,
      );
      return storedReply;
    }
    const fault = this.faults.shift();
    this.#recordObservation(`stripe: ${request.operation}${fault ? ` fails with a ${fault}` : ''}`, orderId);
    if (fault === 'rate limit') return { errorStatus: 429 };
    const value = fault === '500 before the effect' ? undefined : this.#applyRequest(request, orderId, nowMs);
    const reply: StripeReply = fault === undefined ? { value } : { errorStatus: 500 };
    if (idempotencyKey !== undefined) this.#repliesByKey.set(idempotencyKey, reply);
    return reply;
  }

  expireKeys(): void {
    this.#repliesByKey.clear();
  }

  /** Returns a function for each change that a customer or a bank can make now. */
  listChanges(): (() => void)[] {
    return [...this.#intents.values()].flatMap((intent) => [
      ...this.#getNextStatuses(intent).map((status) => () => this.#setIntentStatus(intent, status)),
      ...intent.refunds.flatMap((refund) => {
        const statuses = { pending: ['succeeded', 'failed'], succeeded: ['failed'], failed: [] } as const;
        return statuses[refund.status].map((status) => () => this.#setRefundStatus(intent, refund, status));
      }),
    ]);
  }

  /** Makes each processing charge and each pending refund succeed. An open challenge stays open. */
  settlePending(): void {
    for (const intent of this.#intents.values()) {
      if (intent.status === 'processing') this.#setIntentStatus(intent, 'succeeded');
      for (const refund of intent.refunds)
        if (refund.status === 'pending') this.#setRefundStatus(intent, refund, 'succeeded');
    }
  }

  /** Makes the first refund of each intent fail, if it has not yet. */
  failRefunds(): void {
    for (const intent of this.#intents.values()) {
      const [refund] = intent.refunds;
      if (refund !== undefined && refund.status !== 'failed') this.#setRefundStatus(intent, refund, 'failed');
    }
  }

  listOrdersWithFailedRefund(): string[] {
    return [...this.#intents.values()]
      .filter(({ refunds }) => refunds.some(({ status }) => status === 'failed'))
      .map(({ orderId }) => orderId);
  }

  /** Returns what the audit reads from Stripe's records. A refund counts only while its status is `succeeded`. */
  getLedgerAmounts(orderId: string): Pick<LedgerEntry, 'charges' | 'refunds' | 'netCents'> {
    const amounts = { charges: 0, refunds: 0, netCents: 0 };
    for (const intent of this.#intents.values()) {
      if (intent.orderId !== orderId || intent.status !== 'succeeded') continue;
      amounts.charges++;
      if (intent.refunds.some(({ status }) => status === 'succeeded')) amounts.refunds++;
      else amounts.netCents += intent.amountCents;
    }
    return amounts;
  }

  #getNextStatuses({ status, isSecretShared }: StoredIntent): Intent['status'][] {
    if (status === 'requires_action') return ['succeeded', 'declined', 'processing'];
    if (status === 'processing') return ['succeeded', 'declined'];
    // After a failed challenge, the customer can try another card.
    return status === 'declined' && isSecretShared ? ['succeeded'] : [];
  }

  #applyRequest({ operation, args }: StripeRequest, orderId: string, nowMs: number): unknown {
    if (operation === 'createIntent') return this.#createIntent(orderId, nowMs, ...args);
    if (operation === 'listIntents')
      return [...this.#intents.values()]
        .filter((intent) => intent.orderId === orderId && intent.createdAtMs <= args[0] + LISTING_MARGIN_MS)
        .map(toIntent)
        .reverse();
    const intent = this.#intents.get(args[0]) as StoredIntent;
    switch (operation) {
      case 'retrieveIntent':
        return toIntent(intent);
      case 'confirmIntent':
        return this.#confirmIntent(intent);
      case 'cancelIntent':
        if (['processing', 'succeeded', 'canceled'].includes(intent.status)) return 'rejected';
        this.#setIntentStatus(intent, 'canceled');
        return toIntent(intent);
      case 'listRefunds':
        return intent.refunds.map((refund) => ({ ...refund }));
      case 'createRefund':
        return this.#createRefund(intent);
    }
  }

  #createIntent(
    orderId: string,
    createdAtMs: number,
    amountCents: number,
    paymentMethod: string,
  ): Intent | 'rejected' {
    if (!(paymentMethod in CONFIRMED_STATUSES)) return 'rejected';
    const id = `pi_${this.#intents.size}`;
    const intent: StoredIntent = {
      id,
      status: 'unconfirmed',
      amountCents,
      orderId,
      paymentMethod,
      createdAtMs,
      isSecretShared: false,
      refunds: [],
    };
    this.#intents.set(id, intent);
    return toIntent(intent);
  }

  #confirmIntent(intent: StoredIntent): Intent | 'rejected' {
    const { status, paymentMethod, orderId } = intent;
    if (status !== 'unconfirmed' && status !== 'declined') {
      this.#recordObservation(`stripe: a confirm is rejected in ${status}`, orderId);
      return 'rejected';
    }
    const isSecondTry = status === 'declined' && paymentMethod === 'pm_declined_once';
    this.#setIntentStatus(
      intent,
      isSecondTry ? 'succeeded' : (CONFIRMED_STATUSES[paymentMethod] as Intent['status']),
    );
    return intent.status === 'declined' ? 'rejected' : toIntent(intent);
  }

  /** Refunds alternate between those that succeed at once and those that are pending. */
  #createRefund(intent: StoredIntent): Refund | 'rejected' {
    if (intent.status !== 'succeeded' || intent.refunds.some(({ status }) => status !== 'failed'))
      return 'rejected';
    const refund: Refund = { status: 'pending', amountCents: intent.amountCents };
    const isPending = (Number(intent.id.slice('pi_'.length)) + intent.refunds.length) % 2 === 1;
    intent.refunds.push(refund);
    if (!isPending) this.#setRefundStatus(intent, refund, 'succeeded');
    return { ...refund };
  }

  #setIntentStatus(intent: StoredIntent, status: Intent['status']): void {
    this.#recordObservation(`stripe: an intent goes from ${intent.status} to ${status}`, intent.orderId);
    intent.status = status;
    intent.isSecretShared ||= status === 'requires_action';
    if (status !== 'requires_action' && status !== 'processing')
      this.#emitWebhook({ orderId: intent.orderId, type: `payment_intent.${status}` });
  }

  #setRefundStatus({ orderId }: StoredIntent, refund: Refund, status: Refund['status']): void {
    this.#recordObservation(`stripe: a refund goes from ${refund.status} to ${status}`, orderId);
    if (refund.status === 'succeeded') this.orderIdsWithLateFailure.add(orderId);
    refund.status = status;
    this.#emitWebhook({ orderId, type: `refund.${status}` });
  }

  #emitWebhook(webhook: Webhook): void {
    this.webhooks.push(webhook);
    this.undeliveredWebhooks.push(webhook);
  }
}

function toIntent({ id, status, amountCents }: StoredIntent): Intent {
  return { id, status, amountCents };
}
