import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { orderSaga } from '@backstitch/contracts';
import { getTopics } from '@backstitch/saga/definition';
import { startStack } from '@backstitch/stack';
import { createSupervisorClient } from '@backstitch/stack/supervisor/client';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { createList, startTestStack, type TestStack } from '../support/shop.ts';

const INITIAL_STOCK = 100_000;
const SERVICE_NAMES = ['order', 'product', 'payment'];
let shop: TestStack;

beforeAll(async () => {
  shop = await startTestStack({ brokers: 3, replicas: 2 });
});
afterAll(() => shop?.stack.stop());

/** Places orders continuously while `injectFaults` runs, then asserts that each completed and sold exactly one unit. */
async function runUnderLoad(injectFaults) {
  const sku = await shop.createProduct(INITIAL_STOCK);
  const orders = [];
  let isRunning = true;
  const loadLoop = (async () => {
    for (; isRunning; await sleep(250)) orders.push(await shop.placeOrderWithRetry(sku));
  })();
  // Twelve orders, so that every partition is likely to get one.
  const expectOrdersToComplete = () =>
    Promise.all(
      createList(12, async () => {
        const order = await shop.placeOrderWithRetry(sku);
        orders.push(order);
        await shop.expectCompleted(order);
      }),
    );
  try {
    await injectFaults(expectOrdersToComplete);
  } finally {
    isRunning = false;
    await loadLoop;
  }
  for (const order of orders) await shop.expectCompleted(order);
  await shop.expectStock(sku, { available: INITIAL_STOCK - orders.length, sold: orders.length });
  await shop.expectAuditToPass();
}

it('keeps every partition on all three brokers', async () => {
  const partitions = getTopics(orderSaga).flatMap((topic) => createList(3, (index) => `${topic}-${index}`));
  for (const broker of [0, 1, 2]) {
    await expect
      .poll(() => readdirSync(join(shop.stack.home, `kafka/broker-${broker}/data`)))
      .toEqual(expect.arrayContaining([...partitions, '__consumer_offsets-0']));
  }
});

it('completes orders while each broker in turn is down, and loses none', { timeout: 360_000 }, () =>
  runUnderLoad(async (expectOrdersToComplete) => {
    await expectOrdersToComplete();
    for (const replica of [0, 1, 2]) {
      await shop.stack.kill('kafka', { replica });
      await expectOrdersToComplete();
      await shop.stack.start('kafka', { replica });
      await shop.stack.ready();
    }
  }),
);

it('fails no retried request in a rolling restart, as replicas leave and join', { timeout: 240_000 }, () =>
  runUnderLoad(async (expectOrdersToComplete) => {
    const supervisor = createSupervisorClient(shop.stack.urls.supervisor);
    const listReplicas = async (index) =>
      (await supervisor.listProcesses()).filter(
        ({ name, replica }) => SERVICE_NAMES.includes(name) && replica === index,
      );
    for (const index of [0, 1]) {
      const before = await listReplicas(index);
      for (const { pid } of before) process.kill(pid, 'SIGTERM');
      await expect
        .poll(() => listReplicas(index))
        .toMatchObject(before.map(({ deaths }) => ({ state: 'running', deaths: deaths + 1 })));
      await shop.stack.ready();
      await expectOrdersToComplete();
    }
  }),
);

it('refuses to open the data of three brokers with one, and any other number of brokers', async () => {
  await expect(startStack({ home: shop.stack.home })).rejects.toThrow('was written with `--brokers 3`');
  await expect(startStack({ brokers: 2 })).rejects.toThrow('must be 1 or 3');
});
