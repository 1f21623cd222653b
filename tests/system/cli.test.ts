import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { type ConsoleClient, createConsoleClient, createEndpoint } from '@backstitch/client';
import { kafkaTransport } from '@backstitch/messaging';
import { type Stack, startStack } from '@backstitch/stack';
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { cliPath, runSaga } from './saga-command.ts';

let stack: Stack;
let client: ConsoleClient;

const runCommand = (command, env = {}) => runSaga({ ...stack.env, ...env }, ...command.split(' '));
const createExpectedFailure = (text) => ({ code: 1, stderr: expect.stringContaining(text) });

async function readOutput(command, env = {}) {
  const { code, stdout, stderr } = await runCommand(command, env);
  expect(code, stderr).toBe(0);
  return stdout;
}
const readJson = async (command) => JSON.parse(await readOutput(`${command} --json`));

beforeAll(async () => {
  stack = await startStack({ env: { ADMIN_TOKEN: 'sesame' } });
  client = createConsoleClient(createEndpoint(`${stack.urls.console}/api`, { token: 'sesame' }));
});
afterEach(async () => {
  await client.clearFaults();
  await stack.ready();
});
afterAll(() => stack?.stop());

describe('orders', () => {
  it('fails to erase an address while Order is down, and succeeds when it is repeated', async () => {
    await client.placeOrder({ email: 'later@example.com', items: [{ sku: 'MUG', quantity: 1 }] });
    await stack.kill('order');
    expect(await runCommand('erase later@example.com')).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^The order service .*\nThe address may still be stored/),
    });
    await stack.start('order');
    await stack.ready();
    expect(await readJson('erase later@example.com')).toMatchObject({ orderCount: 1 });
  });

  it('follows an order until it is final, then shows and cancels it by its id suffix', async () => {
    const orderOutput = await readOutput('order mug:2 Tote');
    expect(orderOutput).toMatch(/Order created.*Stock reserved.*Card charged.*COMPLETED, total \$43.00/s);
    expect(orderOutput).toContain('1 charge, $43.00 kept, 1 mail');
    const idSuffix = orderOutput.match(/Order \S+(\w{6}) /)[1].toUpperCase();
    expect(await readOutput(`show ${idSuffix}`)).toContain('Card charged');
    expect(await readOutput(`cancel ${idSuffix}`)).toMatch(
      /Payment reversed.*CANCELED \(customer_request\).*1 refund, \$0.00 kept/s,
    );
    expect(await readJson(`show ${idSuffix}`)).toMatchObject({
      order: { status: 'CANCELED' },
      ledger: { netCents: 0 },
    });
  });

  it('reports a canceled saga as an outcome, and forwards its options', async () => {
    const command = 'order mug --card CARD_DECLINED --key again --deadline 77 --max-total 5000';
    const order = await readJson(command);
    expect(order).toMatchObject({ status: 'CANCELED', reason: 'payment_declined', maxTotalCents: 5_000 });
    expect(Date.parse(order.deadlineAt) - Date.parse(order.createdAt)).toBe(77_000);
    expect((await readJson(command)).id).toBe(order.id);
    expect((await readJson('order mug --email nobody@example.invalid')).mail).toBe('refused');
  });

  it('fails if the order has not ended in time, and prints what it waits for', async () => {
    await readOutput('fault add payment pause');
    expect(await runCommand('order mug --wait 1')).toMatchObject({
      ...createExpectedFailure('has not ended'),
      stdout: expect.stringContaining('APPROVAL_PENDING, waiting for'),
    });
  });
});

describe('faults and breakers', () => {
  it('adds, lists and clears faults, and marks sabotage', async () => {
    const { id: orderId } = await readJson('order mug');
    const options = `--status 429 --retry-after 2 --rate 0.5 --seconds 90 --operation Charge --order ${orderId.slice(-6)}`;
    const fault = await readJson(`fault add Gateway ERROR ${options}`);
    expect(fault).toMatchObject({
      status: 429,
      retryAfterSeconds: 2,
      rate: 0.5,
      seconds: 90,
      operation: 'charge',
      orderId,
    });
    await readOutput(`fault add payment fresh-keys --order ${orderId}`);
    expect(await readOutput('fault list')).toContain('SABOTAGE payment fresh-keys');
    await readOutput(`fault clear ${fault.id}`);
    expect((await readJson('fault repair')).endedFaults).toMatchObject([{ kind: 'fresh-keys' }]);
    expect(await readJson('fault list')).toEqual({ faults: [] });
  });

  it('forces a breaker, and shows its state within 80 columns', async () => {
    await readOutput('breaker OPEN Gateway');
    const { stdout } = await runCommand('status');
    await readOutput('breaker close gateway');
    expect((await readJson('breaker auto gateway')).replicas).toMatchObject([
      { mode: 'auto', state: 'closed' },
    ]);
    expect(stdout).toMatch(/payment → gateway +DOWN +open, forced/);
    expect(stdout.split('\n').filter((line) => line.length > 80)).toEqual([]);
  });

  it('records a kill, and fails the commands that need the killed service', async () => {
    await readOutput('kill Product');
    expect((await client.listActions()).items[0]).toMatchObject({ action: 'POST /parts/product/kill' });
    expect(await runCommand('status')).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/product +DOWN.*killed/),
    });
    for (const command of ['replay --since 1m', 'dead-letters redrive', 'dead-letters list'])
      expect(await runCommand(command)).toMatchObject(createExpectedFailure('product did not answer'));
    await readOutput('start product');
  });

  it('keeps watching while the console is down', async () => {
    const watch = spawn(process.execPath, [cliPath, 'status', '--watch', '--json'], { env: stack.env });
    onTestFinished(() => void watch.kill());
    const reports = [];
    const errorLines = [];
    createInterface(watch.stdout).on('line', (line) => reports.push(JSON.parse(line)));
    createInterface(watch.stderr).on('line', (line) => errorLines.push(line));
    await expect.poll(() => reports.length).toBeGreaterThan(0);
    await readOutput('kill console');
    await expect.poll(() => errorLines.join()).toContain('The console does not answer');
    const previousCount = reports.length;
    await readOutput('start console');
    await expect.poll(() => reports.length).toBeGreaterThan(previousCount);
  });
});

describe('recovery', () => {
  it('replays events, which the inboxes drop', async () => {
    const { id, createdAt } = await readJson('order mug');
    expect((await readJson(`replay --since ${createdAt}`)).affected).toBeGreaterThanOrEqual(4);
    await expect.poll(() => readOutput(`show ${id}`)).toContain('Duplicate order.placed dropped');
  });

  it('lists, redrives and discards an unreadable record, and prints none of its control characters', async () => {
    const kafka = kafkaTransport({ clientId: 'foreign', brokers: stack.kafkaBrokers, topics: [] });
    onTestFinished(() => kafka.close());
    await kafka.send([{ topic: 'payments', key: 'a\u001b[2Jb\u009b31m\u202ec', value: '{', headers: {} }]);
    await expect.poll(async () => (await client.listDeadLetters()).total).toBe(2);

    const listOutput = await readOutput('dead-letters list');
    expect(listOutput).toContain('unreadable in order');
    expect(listOutput + (await readOutput('dead-letters list --json'))).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
    expect((await readJson('dead-letters redrive')).affected).toBe(2);
    expect(await runCommand('dead-letters discard')).toMatchObject(
      createExpectedFailure('either an id or --all'),
    );
    await expect
      .poll(async () => (await client.listDeadLetters()).items.map(({ attempts }) => attempts))
      .toEqual([1, 1]);
    await readOutput(`dead-letters discard ${listOutput.slice(0, 16).toUpperCase()}`);
    expect(await readJson('dead-letters list')).toMatchObject({ total: 1, items: [{ service: 'product' }] });
    await readOutput('dead-letters discard --all');
    expect(await readJson('dead-letters list')).toMatchObject({ total: 0 });
  });
});

describe('every command', () => {
  it.each([
    ['order nope', 'no product with the SKU NOPE'],
    ['order mug:two', 'non-negative integer'],
    ['show ffffff', "No order's id ends in ffffff"],
    ['cancel ..', 'last six characters'],
    ['fault add order hang', 'must be one of these for order'],
    ['fault add order crash', 'point: is required'],
    ['fault clear 00000000', 'No active fault'],
    ['fault clear ', 'not the id of a fault'],
    ['breaker open kafka', 'must be one of product'],
    ['scenario nope', 'Choose from success'],
    ['replay --since yesterday', 'a duration such as'],
  ])('rejects `%s`, and names the cause', async (command, cause) => {
    expect(await runCommand(command)).toMatchObject(createExpectedFailure(cause));
  });

  it('names ADMIN_TOKEN if it is missing', async () => {
    expect(await runCommand('status', { ADMIN_TOKEN: '' })).toMatchObject(
      createExpectedFailure('Set ADMIN_TOKEN'),
    );
  });

  it('has help that needs no stack', async () => {
    const commands = [
      'order',
      'show',
      'cancel',
      'status',
      'fault add',
      'breaker',
      'scenario',
      'dead-letters discard',
      'replay',
    ];
    for (const command of commands)
      expect((await runSaga({}, ...command.split(' '), '--help')).stdout).toContain('--json');
  });
});
