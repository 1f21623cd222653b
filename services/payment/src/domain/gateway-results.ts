import type { ChargeOutcome } from '@backstitch/contracts';

/** The id of a new intent, or `declined` if the gateway cannot use the payment method at all. */
export type Preparation = { intentId: string } | 'declined';

/** The final outcome of a charge, or what the gateway waits for. After `declined`, no request can charge the card. */
export type ChargeStatus = ChargeOutcome | 'authentication' | 'processing';

export type Reversal =
  /** The gateway keeps no money, and no request can charge the card any more. */
  | { status: 'reversed'; refundedCents: number }
  | { status: 'pending'; action: 'processing' | 'refund' }
  /** `failedRefunds` refunds of the charge have failed so far, so the gateway still keeps `owedCents`. */
  | { status: 'refund_failed'; failedRefunds: number; owedCents: number };
