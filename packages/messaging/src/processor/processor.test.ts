import * as fc from 'fast-check';
import { beforeEach, expect, it, vi } from 'vitest';
import { Unavailable } from '../errors.ts';
import { lockAndClaim } from './claims.ts';
import { createProcessor } from './processor.ts';

vi.mock('./claims.ts');

beforeEach(() => {
  lockAndClaim.mockImplementation(async (_, items) => items.map(() => true));
});

const CURRENT = { phase: 'current', isVerified: true, version: '1' };
const createCommand = (input) => ({ key: input, input });
const toUpperCase = async (_, { deliveries }) => deliveries.map(({ input }) => input.toUpperCase());

/** Creates a processor whose fence has cached `cachedState`, on a database that is in `storedState`. */
function createFixture({ handler = toUpperCase, cachedState = CURRENT, storedState = cachedState } = {}) {
  const sql = { query: async () => [{ version: storedState.version }] };
  const transaction = vi.fn((work) => work(sql, 'user transaction'));
  const effects = { saveAll: vi.fn(), onCommit: vi.fn(), onRollback: vi.fn() };
  const handle = vi.fn(handler);
  const { submit } = createProcessor({
    transaction,
    load: async (tx, inputs) => ({ tx, inputs }),
    handle,
    fence: { getState: () => cachedState, inspect: async () => storedState },
    createEffects: () => effects,
    report() {},
  });
  const submitAll = (items) => Promise.all(items.map((item) => submit(item).catch((error) => error)));
  return { submitAll, transaction, effects, handle, sql };
}

it('handles queued items in one transaction, and delivers no duplicate and no outcome of a lost lease', async () => {
  const { submitAll, handle, effects } = createFixture();
  lockAndClaim.mockResolvedValueOnce([false, true, false, true, true]);
  const results = await submitAll([
    { key: 'a', input: 'duplicate', eventId: 'id-1' },
    createCommand('b'),
    { key: 'c', input: 'lost lease', completion: {} },
    { key: 'd', completion: {} },
    { key: 'e', input: 'e', eventId: 'id-2' },
  ]);
  expect(results).toEqual([undefined, 'B', undefined, undefined, 'E']);
  expect(handle).toHaveBeenCalledExactlyOnceWith(
    'user transaction',
    expect.objectContaining({
      deliveries: [{ input: 'b' }, { input: 'e' }],
      duplicates: [{ input: 'duplicate' }],
    }),
    { tx: 'user transaction', inputs: ['duplicate', 'b', 'lost lease', 'e'] },
  );
  expect(effects.onCommit).toHaveBeenCalledOnce();
});

it('rejects exactly the inputs for which the handler throws', async () => {
  const error = new Error('invalid input');
  async function handler(tx, batch) {
    if (batch.deliveries.some(({ input }) => input.startsWith('invalid'))) throw error;
    return toUpperCase(tx, batch);
  }
  await fc.assert(
    fc.asyncProperty(fc.array(fc.boolean(), { maxLength: 8 }), async (validFlags) => {
      const commands = validFlags.map((isValid, index) =>
        createCommand(`${isValid ? 'valid' : 'invalid'} ${index}`),
      );
      expect(await createFixture({ handler }).submitAll(commands)).toEqual(
        validFlags.map((isValid, index) => (isValid ? `VALID ${index}` : error)),
      );
    }),
    { seed: 1, numRuns: 20 },
  );
});

it('retries an input once after a transient failure', async () => {
  const { submitAll, handle } = createFixture();
  handle.mockRejectedValueOnce(new Error('deadlock'));
  expect(await submitAll([createCommand('a')])).toEqual(['A']);
});

it.each([
  ['a connection error', Object.assign(new Error('reset'), { code: 'ECONNRESET' }), 1],
  ['an error that an empty batch also gets', new Error('permission denied'), 2],
])(
  'rejects with Unavailable and starts no effect if the commit fails with %s',
  async (_, error, expectedAttemptCount) => {
    const afterCommit = vi.fn();
    const { submitAll, transaction, effects, sql } = createFixture({
      handler: (tx, batch) => toUpperCase(tx, batch).finally(() => batch.afterCommit(afterCommit)),
    });
    transaction.mockImplementation((work) => work(sql).then(() => Promise.reject(error)));
    expect(await submitAll(['a', 'b'].map(createCommand))).toEqual([
      expect.any(Unavailable),
      expect.any(Unavailable),
    ]);
    expect(effects.onRollback).toHaveBeenCalledTimes(expectedAttemptCount);
    expect(effects.onCommit).not.toHaveBeenCalled();
    expect(afterCommit).not.toHaveBeenCalled();
  },
);

it.each([
  ['current', false, ['COMMAND', 'RESTORE']],
  ['catching_up', true, ['EVENT', 'RESTORE']],
  ['rebuilding', true, ['RESTORE']],
  ['blocked', true, ['RESTORE']],
])('in the phase %s with isVerified %s admits only %j', async (phase, isVerified, expectedResults) => {
  const { submitAll } = createFixture({ cachedState: { phase, isVerified, version: '1' } });
  const results = await submitAll([
    createCommand('command'),
    { ...createCommand('event'), eventId: 'id-1' },
    { ...createCommand('restore'), isRestore: true },
  ]);
  expect(results.filter((result) => !(result instanceof Unavailable))).toEqual(expectedResults);
});

it('does not call the handler if the database was restored after the last inspection', async () => {
  const { submitAll, handle } = createFixture({
    storedState: { ...CURRENT, phase: 'rebuilding', version: '2' },
  });
  expect(await submitAll([createCommand('a')])).toEqual([expect.any(Unavailable)]);
  expect(handle).not.toHaveBeenCalled();
});
