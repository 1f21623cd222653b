import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { type Stack, startStack } from '@backstitch/stack';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { listCommands, pages } from '../docs/markdown.ts';
import { runSaga } from './saga-command.ts';

/** Commands that need another stack, a dead letter or a stalled order, that edit the source, or that take minutes. See docs/contributing.md. */
const EXCLUDED_COMMANDS =
  /^(up|down|test|chaos|bench|generate|scenario --all|kill kafka|dead-letters discard|resolve|COMMAND|\.\.\.)|--follow|^show$/;
const PORTS = { 3001: 'order', 3002: 'product', 3004: 'providers' };

let stack: Stack;
let orderId: string;

beforeAll(async () => {
  stack = await startStack();
});
afterAll(() => stack?.stop());

async function runCurl([, address, ...args], editArgument = (word) => word) {
  const url = address
    .replace(/^127\.0\.0\.1:(\d+)/, (_, port) => stack.urls[PORTS[port]])
    .replace('ORDER_ID', orderId);
  const { stdout } = await promisify(execFile)('curl', [
    '--fail',
    '--noproxy',
    '*',
    url,
    ...args.map(editArgument),
  ]);
  return JSON.parse(stdout);
}

async function expectSagaSucceeds(...args) {
  const { code, stdout, stderr } = await runSaga(stack.env, ...args);
  expect(code, `saga ${args.join(' ')}\n${stdout}${stderr}`).toBe(0);
}

it('gives the documented results for the README’s curl commands', async () => {
  const [orderCommand, productCommand, ledgerCommand] = listCommands('README.md').flatMap(({ words }) =>
    words[0] === 'curl' ? [words] : [],
  );
  // On a busy machine the wait may end before the order does. The same key then gives the same order.
  async function placeOrder(editArgument, status) {
    const { id } = await runCurl(orderCommand, editArgument);
    await expect.poll(() => runCurl(orderCommand, editArgument)).toMatchObject({ id, status });
    orderId = id;
  }
  const createCardEditor = (card) => (word) =>
    word.replace('card_ok', card).replace('Key: first', `Key: ${card}`);

  await placeOrder(undefined, 'COMPLETED');
  const stockLevel = await runCurl(productCommand);
  expect(stockLevel).toMatchObject({ held: 0, sold: 2 });
  await placeOrder(createCardEditor('card_declined'), 'CANCELED');
  expect(await runCurl(productCommand)).toEqual(stockLevel);
  await placeOrder(createCardEditor('card_lost_reply'), 'COMPLETED');
  expect(await runCurl(ledgerCommand)).toMatchObject({ charges: 1, refunds: 0 });
});

it('runs every command of the manual that acts on a running stack', async () => {
  const documentedCommands = pages
    .flatMap(listCommands)
    .flatMap(({ words: [program, ...args] }) => (program === './saga' ? args.join(' ') : []))
    .filter((line) => !EXCLUDED_COMMANDS.test(line));
  expect(documentedCommands).toContain('kill payment');

  let mayBeUnsettled = false;
  for (const line of new Set(documentedCommands)) {
    const [name, ...args] = line.split(' ');
    const examples = { ORDER: orderId, NAME: { breaker: 'gateway', scenario: 'success' }[name] ?? 'payment' };
    if (mayBeUnsettled && ['audit', 'reconcile', 'scenario'].includes(name)) {
      await expectSagaSucceeds('audit', '--wait', '60');
      mayBeUnsettled = false;
    }
    // The last value of an option takes precedence, so this shortens the load.
    const durationArgs = name === 'load' ? ['--seconds', '1'] : [];
    await expectSagaSucceeds(name, ...args.map((word) => examples[word] ?? word), ...durationArgs);
    // The pages are independent, so a fault must not outlast its example.
    const isFault = line.startsWith('fault add');
    if (isFault) await expectSagaSucceeds('fault', 'clear');
    if (isFault || name === 'start') await stack.ready();
    mayBeUnsettled ||= name === 'load' || name === 'order';
  }
  await expectSagaSucceeds('audit', '--wait', '60');
});
