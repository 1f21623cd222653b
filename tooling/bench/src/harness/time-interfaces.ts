import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { shortenId } from '@backstitch/contracts/format';
import { repositoryRoot } from '@backstitch/stack/native/layout';
import type { Backstitch } from '../systems/backstitch.ts';
import { measureMedianMs } from './statistics.ts';
import { timeViews } from './time-views.ts';

export interface SampleOrder {
  orderId: string;
  key: string;
  sku: string;
}

const routes = [
  '/health',
  '/orders',
  '/orders?status=CANCELED',
  '/orders?status=APPROVED',
  '/orders?reason=payment_declined',
  '/orders?reason=out_of_stock',
  '/orders?needsAttention=true',
  '/orders?before={id}',
  '/orders?q={id}',
  '/orders?q={short-id}',
  '/orders?q={key}',
  '/orders?q=nothing',
  '/orders/{id}',
  '/orders/{id}/timeline',
  '/products',
  '/products/{sku}',
  '/products/{sku}/recommendations',
  '/payments/{id}',
  '/ledger/{id}',
  '/dead-letters',
  '/faults',
  '/actions',
];
const commands = [
  'status',
  'show {id}',
  'show {short-id}',
  'order {sku}',
  'cancel {id}',
  'dead-letters list',
  'dead-letters redrive',
  'fault list',
  'breaker auto gateway',
  'replay --since 1s',
  'logs order',
];

const COMMAND_RUNS = 3;

/** Returns the milliseconds that each route, command and console view takes, by name. It cancels `sample`. */
export async function timeInterfaces(shop: Backstitch, sample: SampleOrder): Promise<Map<string, number>> {
  const { client, stack } = shop;
  const { orderId, key, sku } = sample;
  const values: Record<string, string> = { id: orderId, 'short-id': shortenId(orderId), key, sku };
  const fillTemplate = (template: string): string =>
    template.replace(/\{(.+?)\}/g, (_, name) => String(values[name]));
  const runSagaCommand = (args: string): Promise<unknown> =>
    promisify(execFile)(join(repositoryRoot, 'saga'), args.split(' '), {
      env: { ...process.env, ...stack.env },
    });

  const times = new Map<string, number>();
  async function recordTime(name: string, action: () => Promise<unknown>, runCount = 5): Promise<void> {
    times.set(name, await measureMedianMs(runCount, action));
  }
  for (const route of routes)
    await recordTime(`GET /api${route}`, () => client.api.call('GET', fillTemplate(route)));
  const product = { name: 'Timed', priceCents: 1, initialStock: 1 };
  await recordTime('PUT /api/products/{sku}', () => client.putProduct('TIMED', product));
  await recordTime('POST /api/products/{sku}/restocks', () => client.restockProduct('TIMED', 1));
  for (const command of commands)
    await recordTime(`./saga ${command}`, () => runSagaCommand(fillTemplate(command)), COMMAND_RUNS);
  shop.registerExternalOrders(COMMAND_RUNS);
  await shop.drain();
  await recordTime('./saga audit', () => runSagaCommand('audit'), 1);
  return new Map([...times, ...(await timeViews(stack.urls.console, orderId))]);
}
