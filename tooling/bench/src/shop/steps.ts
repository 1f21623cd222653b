import { chargeReplySchema, mailReplySchema } from '@backstitch/contracts';
import { createConnectionPool } from '@backstitch/load';
import { config } from './config.ts';
import type { Steps } from './saga.ts';
import { reserveAll, settleAll } from './store.ts';

const providers = createConnectionPool(config.PROVIDERS_URL, 10_000);
const authorization = `Bearer ${config.GATEWAY_API_KEY}`;

async function post(path: string, body: { orderId: string } & Record<string, unknown>): Promise<unknown> {
  const headers = { 'content-type': 'application/json', 'idempotency-key': body.orderId, authorization };
  return JSON.parse((await providers.post({ path, headers, body: JSON.stringify(body) })).text);
}

/** The unbatched steps: each runs one statement or one HTTP call for one order. */
export const singleSteps: Steps = {
  reserve: async (order) => Number((await reserveAll([order]))[0]),
  async charge({ id, paymentMethod }, amountCents) {
    const reply = await post('/gateway/charges', { orderId: id, amountCents, paymentToken: paymentMethod });
    return chargeReplySchema.parse(reply).outcome === 'captured';
  },
  async mail({ id, email }, totalCents) {
    mailReplySchema.parse(await post('/mailer/mails', { orderId: id, to: email, totalCents }));
  },
  settle: (outcome) => settleAll([outcome]),
};
