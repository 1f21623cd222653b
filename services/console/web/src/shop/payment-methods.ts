import { stripeTestPaymentMethods, type TestCard } from '@backstitch/contracts';
import type { Health } from '@backstitch/operator-api';

const CARD_DESCRIPTIONS: Record<TestCard, string> = {
  card_ok: 'Pays at once',
  card_declined: 'Is declined',
  card_slow: 'Pays slowly',
  card_flaky: 'Fails twice, then pays',
  card_lost_reply: 'Pays, but the reply is lost',
};

/** Returns the value and the text of each payment method that `gateway` accepts. */
export function listPaymentMethods(gateway: Health['gateway']): [string, string][] {
  const stripeMethods = gateway?.kind === 'stripe' ? stripeTestPaymentMethods : [];
  const simulatorCards = gateway?.isSimulated === false ? [] : Object.entries(CARD_DESCRIPTIONS);
  return [...stripeMethods.map((name): [string, string] => [name, name]), ...simulatorCards];
}

export function getDefaultPaymentMethod(gateway: Health['gateway']): string {
  return gateway?.kind === 'stripe' ? 'pm_card_visa' : 'card_ok';
}
