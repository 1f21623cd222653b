import type { NewOrder } from '@backstitch/client';

/** Quotes `text` for a POSIX shell. Inside single quotes, only the single quote needs escaping. */
function quoteForShell(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}

/** A shell expression for a random key. Unlike `uuidgen`, `od` is on every system. */
const NEW_KEY_EXPRESSION = `$(od -An -N12 -tx1 /dev/urandom | tr -d ' ')`;

/** Returns a command that places `order`, under a new idempotency key each time it is run. */
export function buildCurlCommand(orderUrl: string, order: NewOrder): string {
  return [
    `curl ${quoteForShell(`${orderUrl}/orders`)}`,
    `-H "Idempotency-Key: ${NEW_KEY_EXPRESSION}"`,
    `-H 'Content-Type: application/json'`,
    `-d ${quoteForShell(JSON.stringify(order))}`,
  ].join(' \\\n  ');
}
