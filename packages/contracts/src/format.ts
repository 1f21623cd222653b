export { shortenId } from '@backstitch/saga/definition';

import type { OrderView } from './orders.ts';
import type { LedgerEntry } from './providers.ts';

export const DEFAULT_CURRENCY = 'usd';

/** Stripe's smallest units. `Intl` differs for some currencies, such as HUF and ISK, by a factor of 100. */
const ZERO_DECIMAL_CURRENCIES = 'bif clp djf gnf jpy kmf krw mga pyg rwf vnd vuv xaf xof xpf'.split(' ');
const THREE_DECIMAL_CURRENCIES = 'bhd jod kwd omr tnd'.split(' ');
const formatsByCurrency = new Map<string, Intl.NumberFormat>();

/** Returns the number of decimals that an amount of `currency` has: 2 for `usd`, and 0 for `jpy`. */
export function getCurrencyDigits(currency: string): number {
  if (ZERO_DECIMAL_CURRENCIES.includes(currency.toLowerCase())) return 0;
  return THREE_DECIMAL_CURRENCIES.includes(currency.toLowerCase()) ? 3 : 2;
}

/** Formats `cents`, a number of the smallest unit of `currency`: `120000` becomes `$1,200.00` or `¥120,000`. */
export function formatMoney(cents: number, currency = DEFAULT_CURRENCY): string {
  const digits = getCurrencyDigits(currency);
  const format =
    formatsByCurrency.get(currency) ??
    new Intl.NumberFormat('en-US', {
      style: 'currency',
      currency,
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    });
  formatsByCurrency.set(currency, format);
  return format.format(cents / 10 ** digits);
}

export function formatDuration(ms: number): string {
  if (ms < 1_000) return `${Math.max(0, Math.round(ms))} ms`;
  if (ms < 10_000) return `${(ms / 1_000).toFixed(1)} s`;
  if (ms < 120_000) return `${Math.round(ms / 1_000)} s`;
  return ms < 7_200_000 ? `${Math.round(ms / 60_000)} min` : `${Math.round(ms / 3_600_000)} h`;
}

export function formatCount(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/**
 * Returns the cause of a rejection if it was the customer's own `maxTotalCents`. `reason` is then `price_changed`,
 * even if no price changed.
 */
export function describeExceededLimit(
  { reason, maxTotalCents }: OrderView,
  currency?: string,
): string | undefined {
  if (reason !== 'price_changed' || maxTotalCents === null) return undefined;
  return `the total exceeded the limit of ${formatMoney(maxTotalCents, currency)}`;
}

/** Returns `text`, which may quote a provider's reply, with a final period unless it already ends a sentence. */
export function formatSentence(text: string): string {
  return /[.!?…]$/.test(text) ? text : `${text}.`;
}

export function describeStatus(order: OrderView, currency?: string): string {
  const { status, reason, waitingFor } = order;
  const cause = [reason, describeExceededLimit(order, currency)].filter(Boolean).join(': ');
  return `${status}${cause ? ` (${cause})` : ''}${waitingFor ? `, waiting for ${waitingFor}` : ''}`;
}

export function describeLedger(
  { charges, refunds, netCents, mails, mailRefused }: LedgerEntry,
  currency?: string,
): string {
  return [
    formatCount(charges, 'charge'),
    refunds > 0 && formatCount(refunds, 'refund'),
    `${formatMoney(netCents, currency)} kept`,
    mailRefused ? 'mail refused' : formatCount(mails, 'mail'),
  ]
    .filter(Boolean)
    .join(', ');
}
