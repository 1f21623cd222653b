type BannerUrls = Record<'console' | 'order', string>;

export const COMPOSE_CLI = 'docker compose exec console saga';

/** A shell expression for a new idempotency key. It uses `od` because `uuidgen` and `$RANDOM` are not in POSIX. */
const RANDOM_KEY_EXPRESSION = "$(od -An -N12 -tx1 /dev/urandom | tr -d ' ')";

/** Returns the text that both launchers print when the stack is ready. `cli` is the command that runs the CLI. */
export function formatBanner(urls: BannerUrls, cli: string, stopInstruction: string): string {
  const order = { email: 'ada@example.com', items: [{ sku: 'MUG', quantity: 2 }], paymentMethod: 'card_ok' };
  const authorization = process.env.AUTH_ISSUER?.trim() ? ' -H "Authorization: Bearer $ACCESS_TOKEN"' : '';
  // The curl command is one line, so that it can be copied without the log prefixes of `docker compose up`.
  return `
Backstitch is ready. The console is at ${urls.console}

Place an order, then try card_declined to see one compensated:

  curl -sS -w '\\n' ${urls.order}/orders${authorization} -H 'Prefer: wait=10' -H "Idempotency-Key: ${RANDOM_KEY_EXPRESSION}" -H 'Content-Type: application/json' -d '${JSON.stringify(order)}'

Break something with \`${cli} kill payment\`. Stop with ${stopInstruction}.
`;
}
