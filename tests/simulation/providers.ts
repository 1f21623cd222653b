import type { ChargeOutcome, LedgerEntry, MailOutcome } from '@backstitch/contracts';

export interface Charge {
  outcome: ChargeOutcome;
  amountCents: number;
  refunded: boolean;
}

export const REFUSED_ADDRESS = 'nobody@example.invalid';

/** Returns `charge` refunded or, if it is undefined, a `barred` entry that blocks any later charge with its key. */
export function reverseByKey(charge: Charge | undefined): Charge | undefined {
  if (charge === undefined) return { outcome: 'barred', amountCents: 0, refunded: false };
  return { ...charge, refunded: charge.outcome === 'captured' };
}

/** A model of the gateway and the mailer. The idempotency key is the order id, and a key's first outcome is permanent. */
export class Providers {
  readonly #charges = new Map<string, Charge | undefined>();
  readonly #mails = new Map<string, MailOutcome>();

  createCharge(key: string, amountCents: number, token: string): ChargeOutcome {
    const outcome = token === 'card_ok' ? 'captured' : 'declined';
    const charge = this.#charges.get(key) ?? { outcome, amountCents, refunded: false };
    this.#charges.set(key, charge);
    return charge.outcome;
  }

  lookUpCharge(key: string): ChargeOutcome | 'none' {
    return this.#charges.get(key)?.outcome ?? 'none';
  }

  /** Returns the cents refunded. */
  reverseCharge(key: string, rule: typeof reverseByKey): number {
    const charge = rule(this.#charges.get(key));
    this.#charges.set(key, charge);
    return charge?.refunded ? charge.amountCents : 0;
  }

  sendMail(key: string, to: string): MailOutcome {
    const outcome = to === REFUSED_ADDRESS ? 'refused' : 'sent';
    this.#mails.set(key, outcome);
    return outcome;
  }

  getLedgerEntry(orderId: string): LedgerEntry {
    const charge = this.#charges.get(orderId);
    const isCaptured = charge?.outcome === 'captured';
    return {
      orderId,
      charges: Number(isCaptured),
      refunds: Number(isCaptured && charge.refunded),
      netCents: isCaptured && !charge.refunded ? charge.amountCents : 0,
      mails: Number(this.#mails.get(orderId) === 'sent'),
      mailRefused: this.#mails.get(orderId) === 'refused',
    };
  }
}
