import { formatDuration } from '@backstitch/contracts/format';

export { formatDuration, shortenId } from '@backstitch/contracts/format';

const numberFormat = new Intl.NumberFormat('en-US');
const timeFormat = new Intl.DateTimeFormat('en-GB', { timeStyle: 'medium' });
const listFormat = new Intl.ListFormat('en-GB', { type: 'disjunction' });
const dateTimeFormat = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'medium' });

export const formatNumber = (value: number): string => numberFormat.format(value);
export const formatTime = (atMs: number): string => timeFormat.format(atMs);
export const formatDateTime = (atMs: number): string => dateTimeFormat.format(atMs);
export const formatPlural = (value: number, noun: string): string =>
  `${formatNumber(value)} ${noun}${value === 1 ? '' : 's'}`;

/** Formats `ms` in whole seconds, rounded up, because fractions would flicker in a countdown. */
export function formatSeconds(ms: number): string {
  return ms < 120_000 ? `${Math.max(0, Math.ceil(ms / 1_000))} s` : formatDuration(ms);
}

export function formatAge(atMs: number, nowMs: number): string {
  return nowMs - atMs < 3_000 ? 'just now' : `${formatSeconds(nowMs - atMs)} ago`;
}

const LABEL_OVERRIDES: Record<string, string> = { postgres: 'PostgreSQL', sku: 'SKU' };

/** Converts an identifier such as `out_of_stock` to a label such as `Out of stock`. */
export function formatLabel(name: string): string {
  return LABEL_OVERRIDES[name] ?? name.charAt(0).toUpperCase() + name.slice(1).replaceAll(/[_-]/g, ' ');
}

/** Formats `names` as `Order, Product or Payment`. */
export const formatNames = (names: string[]): string => listFormat.format(names.map(formatLabel));
