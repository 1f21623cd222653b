import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { type ConsoleClient, createEndpoint } from '@backstitch/client';
import type { OrderView } from '@backstitch/contracts';
import type { Stack } from '@backstitch/stack';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { createPolicyOverride, NO_REPEATS, startTestStack } from '../support/shop.ts';

const TRACE_ID = '4bf92f3577b34da6a3ce929d0e0e4736';
const TRACE_STATE = 'congo=t61rcWkgMzE,rojo=00f067aa0ba902b7';
const spans = [];
const collector = createServer(async (request, response) => {
  for (const { resource, scopeSpans } of (await json(request)).resourceSpans) {
    const { 'service.name': service } = getAttributes(resource);
    for (const span of scopeSpans.flatMap((scope) => scope.spans))
      spans.push({ ...span, service, attributes: getAttributes(span) });
  }
  response.end('{}');
});
const getAttributes = ({ attributes }) =>
  Object.fromEntries(attributes.map(({ key, value }) => [key, Object.values(value)[0]]));

let stack: Stack;
let consoleClient: ConsoleClient;
let order: OrderView;

beforeAll(async () => {
  await once(collector.listen(0, '127.0.0.1'), 'listening');
  const env = {
    OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${collector.address().port}`,
    OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json',
    LOG_LEVEL: 'debug',
    // The tests count the failed calls, so a busy machine must not add a timeout.
    GATEWAY_POLICY: createPolicyOverride({ timeoutMs: 20_000 }),
    ...NO_REPEATS,
  };
  ({ stack, consoleClient } = await startTestStack({ env }));

  await consoleClient.setBreaker('mailer', 'open');
  // Through the console, which has to forward both headers.
  order = await createEndpoint(`${stack.urls.console}/api`).call('POST', '/orders', {
    headers: {
      'Idempotency-Key': 'traced',
      traceparent: `00-${TRACE_ID}-00f067aa0ba902b7-01`,
      tracestate: TRACE_STATE,
    },
    body: {
      email: 'private.person@example.com',
      items: [{ sku: 'MUG', quantity: 1 }],
      paymentMethod: 'card_flaky',
      deadlineSeconds: 600,
    },
  });
});

afterAll(async () => {
  await stack?.stop();
  collector.close();
});

it('keeps an order in one trace, from its request through its jobs to its refund', async () => {
  await expect.poll(() => consoleClient.getOrder(order.id)).toMatchObject({ status: 'APPROVED' });
  await consoleClient.setBreaker('mailer', 'closed');
  await expect.poll(() => consoleClient.getOrder(order.id)).toMatchObject({ status: 'COMPLETED' });
  await consoleClient.cancelOrder(order.id);
  await expect
    .poll(() => spans.map(({ service, name }) => `${service}: ${name}`))
    .toEqual(
      expect.arrayContaining([
        'order: POST /orders',
        'order: send order.placed',
        'product: process order.placed',
        'payment: charge at the gateway',
        'order: mail at the mailer',
        'product: process order.cancel_requested',
        'payment: reverse at the gateway',
        'order: send order.canceled',
      ]),
    );

  expect(new Set(spans.map(({ traceId }) => traceId))).toEqual(new Set([TRACE_ID]));
  expect(spans.filter(({ traceState }) => traceState !== TRACE_STATE).map(({ name }) => name)).toEqual([]);
  const findRootSpans = () =>
    spans.filter(({ parentSpanId }) => !spans.some(({ spanId }) => spanId === parentSpanId));
  await expect.poll(() => findRootSpans().map(({ name }) => name)).toEqual(['POST /orders']);
});

it('records the attempt number, blocked calls and remaining time as span attributes', () => {
  const charges = spans
    .filter(({ name }) => name === 'charge at the gateway')
    .map(({ attributes }) => attributes);
  expect(charges.map((charge) => charge['saga.attempt'])).toEqual(expect.arrayContaining([1, 2, 3]));
  expect(charges[0]['saga.deadline_remaining_ms']).toBeGreaterThan(
    charges.at(-1)['saga.deadline_remaining_ms'],
  );
  const approval = spans.find(({ attributes }) => attributes['saga.status'] === 'APPROVED');
  expect(approval.attributes['saga.blocked']).toBe(true);
});

it('logs the trace id and the suffix of the order id, and no private data', () => {
  const logs = ['order', 'product', 'payment', 'providers', 'console']
    .map((name) => readFileSync(join(stack.home, `logs/${name}.log`), 'utf8'))
    .join('');
  const lines = logs
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line));
  expect(lines).toContainEqual(
    expect.objectContaining({ msg: 'COMPLETED', order: order.id.slice(-6), traceId: TRACE_ID }),
  );
  for (const secret of [order.id, 'private.person', 'card_flaky'])
    expect(logs + JSON.stringify(spans)).not.toContain(secret);
});

it("writes the gateway's API key to no log file and no span", () => {
  const logDirectory = join(stack.home, 'logs');
  const logFiles = readdirSync(logDirectory);
  expect(logFiles).toEqual(expect.arrayContaining(['payment.log', 'providers.log', 'supervisor.log']));
  for (const file of logFiles)
    expect(readFileSync(join(logDirectory, file), 'utf8'), file).not.toContain(stack.gatewayApiKey);
  expect(JSON.stringify(spans)).not.toContain(stack.gatewayApiKey);
});

it('serves metrics on the operator port only', async () => {
  const fetchMetrics = async (service) => (await fetch(`${stack.operatorUrls[service][0]}/metrics`)).text();
  expect(await fetchMetrics('order')).toContain(
    'backstitch_sagas_total{outcome="canceled",reason="customer_request",service="order"} 1',
  );
  expect(await fetchMetrics('order')).toContain(
    'backstitch_breaker_transitions_total{dependency="mailer",state="open",service="order"} 1',
  );
  expect(await fetchMetrics('payment')).toMatch(
    /backstitch_calls_failed_total\{dependency="gateway",service="payment"\} 2/,
  );
  expect((await fetch(`${stack.urls.order}/metrics`)).status).toBe(404);
});
