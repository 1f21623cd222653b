import { execFile, execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { promisify } from 'node:util';
import { EVENT_DATA_SCHEMA, eventSchemas, orderSaga } from '@backstitch/contracts';
import { getTopics } from '@backstitch/saga/definition';
import { Kafka } from 'cloudevents';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { startTestStack, type TestStack } from '../support/shop.ts';

let shop: TestStack;
beforeAll(async () => {
  shop = await startTestStack();
});
afterAll(() => shop?.stack.stop());

const runKcat = (options, input = '') =>
  execFileSync('kcat', ['-b', shop.stack.kafkaBrokers.join(), ...options], { input, encoding: 'utf8' });

function readWithKcat(topic) {
  const lines = runKcat(['-C', '-t', topic, '-e', '-q', '-J']).split('\n').filter(Boolean);
  return lines.map((line) => {
    const { key, payload, headers } = JSON.parse(line);
    const pairs = headers.flatMap((name, index) => (index % 2 === 0 ? [[name, headers[index + 1]]] : []));
    return { key, value: payload, body: payload, headers: Object.fromEntries(pairs) };
  });
}

it('publishes every event type in a form that kcat reads and the CloudEvents SDK validates', async () => {
  const paid = await shop.waitUntilFinal(await shop.placeOrder('MUG'));
  // The gateway refuses the first refund, so that Payment also publishes `payment.stalled`.
  await shop.consoleClient.addFault({
    target: 'gateway',
    kind: 'error',
    status: 400,
    orderId: paid.id,
    seconds: 600,
  });
  await shop.shopClient.cancelOrder(paid.id);
  await shop.waitForOrder(paid, { stallCause: expect.any(String) });
  await shop.consoleClient.clearFaults();
  await shop.consoleClient.resolveOrder(paid.id, { action: 'retry', note: 'fault ended' });
  const declined = await shop.placeOrder('MUG', { paymentMethod: 'card_declined' });
  await Promise.all(
    [paid, declined, await shop.placeOrder('QUILT', { quantity: 99 })].map(shop.waitUntilFinal),
  );
  await shop.expectAuditToPass();
  for (const service of Object.keys(orderSaga.participants)) await shop.waitUntilPublished(service);

  const types = new Set();
  for (const message of getTopics(orderSaga).flatMap(readWithKcat)) {
    const event = Kafka.toEvent(message);
    expect(event.validate()).toBe(true);
    expect(event).toMatchObject({ id: message.headers.ce_id, dataschema: EVENT_DATA_SCHEMA });
    expect(eventSchemas[event.type].parse(event.data)).toMatchObject({ orderId: message.key });
    types.add(event.type);
  }
  expect(types).toEqual(new Set(Object.keys(eventSchemas)));
});

it('acts on an event from kcat that has fields and headers of a later version', async () => {
  await shop.consoleClient.setBreaker('gateway', 'open');
  const order = await shop.placeOrder('MUG');
  await shop.waitForPayment(order, { status: 'CHARGING' });
  const request = { orderId: order.id, reason: 'customer_request', askedBy: { channel: 'phone' } };
  const headers = ['ce_specversion=1.0', `ce_id=${randomUUID()}`, 'ce_source=/kcat', 'ce_tenant=north'];
  const options = [...headers, 'ce_type=order.cancel_requested'].flatMap((header) => ['-H', header]);
  runKcat(['-P', '-t', 'orders', '-k', order.id, ...options], JSON.stringify(request));

  await expect.poll(async () => (await shop.shopClient.getPayment(order.id)).reason).toBe('customer_request');
  await shop.consoleClient.setBreaker('gateway', 'auto');
  await shop.shopClient.cancelOrder(order.id);
  await shop.expectCanceled(order, 'customer_request', { charges: 0 });
  expect(await shop.consoleClient.listDeadLetters()).toMatchObject({ total: 0 });
});

// The console forwards the routes of Order, Product and Payment, so its document covers theirs.
it('returns no server error and no undocumented response to schemathesis', async () => {
  const checks =
    'not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance';
  const disruptivePathPattern = '^/(parts|faults|scenarios/|live|traffic|breakers|replay)';
  const options = `--checks=${checks} --exclude-path-regex=${disruptivePathPattern} --phases=examples,fuzzing --max-examples=15 --seed=1 --suppress-health-check=all`;
  const args = ['run', `${shop.stack.urls.console}/openapi.json`, ...options.split(' ')];
  const { stdout, code = 0 } = await promisify(execFile)('schemathesis', args, {
    cwd: shop.stack.home,
  }).catch((error) => error);
  expect(code, stdout).toBe(0);
});
