import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createEndpoint, type Endpoint } from '@backstitch/client';
import type { Stack } from '@backstitch/stack';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { runSql } from '../support/postgres.ts';
import { createList, startTestStack, type TestStack } from '../support/shop.ts';

const resolveRepositoryPath = (path) => new URL(`../../${path}`, import.meta.url);
const readRepositoryFile = (path) => readFileSync(resolveRepositoryPath(path), 'utf8');
const ADMIN_TOKEN = 'sesame';

let stack: Stack;
let server: ChildProcess;
let prometheus: Endpoint;
let shop: TestStack;
let orderTimer: NodeJS.Timeout;

const runQuery = async (expression) =>
  (await prometheus.call('GET', `/query?${new URLSearchParams({ query: expression })}`)).data.result;
const fetchValue = async (expression) => Number((await runQuery(expression))[0]?.value[1]);
const fetchRules = async () =>
  (await prometheus.call('GET', '/rules')).data.groups.flatMap((group) => group.rules);
const fetchAlertRules = async () => (await fetchRules()).filter(({ type }) => type === 'alerting');

beforeAll(async () => {
  shop = await startTestStack({ env: { ADMIN_TOKEN } });
  ({ stack } = shop);

  // The shipped files, with this stack's addresses and shorter intervals.
  const config = readRepositoryFile('infra/observability/prometheus.yml')
    .replace(/(order|product|payment):305\d/g, (_, service) => new URL(stack.operatorUrls[service][0]).host)
    .replaceAll('5s', '2s');
  writeFileSync(join(stack.home, 'prometheus.yml'), config);
  writeFileSync(join(stack.home, 'admin-token'), ADMIN_TOKEN);
  copyFileSync(resolveRepositoryPath('infra/observability/alerts.yml'), join(stack.home, 'alerts.yml'));
  const objectives = readRepositoryFile('infra/observability/objectives.yml')
    .replaceAll(/interval: \w+/g, 'interval: 1s')
    .replaceAll('10 * ', '1 * ');
  writeFileSync(join(stack.home, 'objectives.yml'), objectives);
  const address = `127.0.0.1:${Number(new URL(stack.urls.console).port) + 30}`;
  server = spawn('prometheus', [`--web.listen-address=${address}`], { cwd: stack.home, stdio: 'ignore' });
  await once(server, 'spawn');
  prometheus = createEndpoint(`http://${address}/api/v1`);

  orderTimer = setInterval(() => shop.placeOrder('MUG').catch(() => {}), 200);
});

afterAll(async () => {
  clearInterval(orderTimer);
  if (server?.kill('SIGKILL')) await once(server, 'exit');
  await stack?.stop();
});

it('returns finite values for every query of the dashboard', async () => {
  const { panels } = JSON.parse(readRepositoryFile('infra/observability/grafana/sagas.json'));
  for (const { expr } of panels.flatMap(({ targets }) => targets)) {
    const fetchFiniteSamples = async () =>
      (await runQuery(expr)).filter(({ value }) => Number.isFinite(Number(value[1])));
    await expect.poll(fetchFiniteSamples, { message: expr }).not.toEqual([]);
  }
});

it('evaluates every rule over real series, and raises no alert while the stack is healthy', async () => {
  await expect
    .poll(async () => new Set((await fetchRules()).map(({ health }) => health)))
    .toEqual(new Set(['ok']));
  expect(await fetchAlertRules()).toHaveLength(9);
  for (const { name, query: expression, state } of await fetchAlertRules()) {
    // With its thresholds inverted, a rule that names series which exist must match something.
    const inverted = expression.replace(
      /\s(>|<|==)\s+([\d.]+)/g,
      (_, sign, bound) => ` ${{ '>': '<=', '<': '>=', '==': '!=' }[sign]} ${bound}`,
    );
    await expect.poll(() => runQuery(inverted), { message: name }).not.toEqual([]);
    expect(state, name).toBe('inactive');
  }
  for (const slo of ['acceptance', 'completion'])
    await expect.poll(() => fetchValue(`backstitch:slo_events{slo="${slo}"}`)).toBeGreaterThan(0);
});

it('has a runbook entry for every alert', async () => {
  for (const { name, annotations } of await fetchAlertRules()) {
    expect(annotations.runbook).toBe(`docs/runbook.md#${name.toLowerCase()}`);
    expect(readRepositoryFile('docs/runbook.md')).toContain(`### ${name}\n`);
  }
});

it('does not count a declined card or missing stock as a failure', async () => {
  await shop.expectCanceled(
    await shop.placeOrder('MUG', { paymentMethod: 'card_declined' }),
    'payment_declined',
  );
  await shop.expectCanceled(
    await shop.placeOrder(await shop.createProduct(1), { quantity: 2 }),
    'out_of_stock',
  );
  await expect.poll(() => fetchValue('sum(backstitch_sagas_total{outcome="canceled"})')).toBe(2);
  expect(await fetchValue('sum(backstitch_order_results_total{result!="on_time"})')).toBe(0);
  expect(await fetchValue('sum_over_time(backstitch:slo_bad_events{slo="completion"}[1h])')).toBe(0);
});

it('counts a stuck order as overdue, and as late once it finishes', async () => {
  const fetchCounts = () =>
    Promise.all(
      ['backstitch_orders_overdue', 'backstitch_order_results_total{result="late"}'].map(fetchValue),
    );
  await shop.consoleClient.setBreaker('mailer', 'open');
  const order = await shop.placeOrder('MUG');
  // Once the stock is committed, no decision can overwrite the deadline.
  const update = `UPDATE orders SET "deadlineAtMs" = "createdAtMs" - 60000
    WHERE "orderId" = '${order.id}' AND status = 'APPROVED' AND stock = 'committed' RETURNING 1`;
  await expect.poll(() => runSql(stack.getDatabaseUrl('order'), update)).toHaveLength(1);
  await expect.poll(fetchCounts).toEqual([1, 0]);
  await expect.poll(() => fetchValue('backstitch:slo_bad_events{slo="completion"}')).toBeGreaterThan(0);
  await shop.consoleClient.setBreaker('mailer', 'auto');
  await expect.poll(fetchCounts).toEqual([0, 1]);
});

it('starts to alert when orders expire because Payment is down', async () => {
  await stack.kill('payment');
  await Promise.all(createList(100, () => shop.placeOrder('MUG', { deadlineSeconds: 1 })));
  await expect.poll(() => fetchValue('backstitch_order_results_total{result="expired"}')).toBe(100);
  await expect
    .poll(() => runQuery('ALERTS{alertname="ErrorBudgetBurnsFast", slo="completion"}'))
    .not.toEqual([]);
  await expect.poll(() => runQuery('ALERTS{alertname="ReplicaIsDown"}')).not.toEqual([]);
});

it('counts failed requests and downtime without a database, and downtime without Order', async () => {
  await stack.kill('postgres');
  await expect.poll(() => fetchValue('backstitch_order_requests_total{result="failed"}')).toBeGreaterThan(0);
  await expect.poll(() => fetchValue('backstitch:order_downtime_seconds')).toBe(1);
  await stack.kill('order');
  await expect.poll(() => runQuery('backstitch_order_requests_total')).toEqual([]);
  expect(await fetchValue('backstitch:order_downtime_seconds')).toBe(1);
});
