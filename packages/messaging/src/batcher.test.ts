import { setImmediate } from 'node:timers/promises';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { createBatcher } from './batcher.ts';
import { Unavailable } from './errors.ts';

it('resolves each item with its own result, in bounded batches that never overlap', async () => {
  const arrivals = fc.array(fc.boolean(), { maxLength: 40 });
  await fc.assert(
    fc.asyncProperty(arrivals, fc.integer({ min: 1, max: 8 }), async (yieldFlags, maxBatch) => {
      const receivedItems = [];
      let activeRunCount = 0;
      const { submit } = createBatcher(
        async (items) => {
          expect(++activeRunCount).toBe(1);
          expect(items.length).toBeLessThanOrEqual(maxBatch);
          receivedItems.push(...items);
          await setImmediate();
          activeRunCount--;
          return items.map((item) => `result ${item}`);
        },
        { maxBatch },
      );
      const results = [];
      for (const [item, shouldYield] of yieldFlags.entries()) {
        results.push(submit(item));
        if (shouldYield) await setImmediate();
      }
      expect(await Promise.all(results)).toEqual(yieldFlags.map((_, item) => `result ${item}`));
      expect(receivedItems).toEqual([...yieldFlags.keys()]);
    }),
    { seed: 1 },
  );
});

it('runs the items that were queued during a run as the next batch', async () => {
  const batches = [];
  const { submit, waitUntilIdle } = createBatcher(async (items) => {
    batches.push(items);
    if (items[0] === 'a') ['b', 'c'].forEach(submit);
    return items;
  });
  submit('a');
  await waitUntilIdle();
  expect(batches).toEqual([['a'], ['b', 'c']]);
});

it('groups items by key when the queue exceeds maxBatch, and preserves the order of each key', async () => {
  const batches = [];
  const { submit } = createBatcher(
    async (items) => {
      batches.push(items);
      return items;
    },
    { maxBatch: 5, getKey: ([key]) => key },
  );
  const items = ['a1', 'b1', 'c1', 'a2', 'd1', 'c2', 'a3'];
  expect(await Promise.all(items.map(submit))).toEqual(items);
  expect(batches).toEqual([
    ['a1', 'a2', 'a3', 'b1', 'c1'],
    ['c2', 'd1'],
  ]);
});

it.each([
  ['gives urgent groups half of each batch', 'a b c d e e! f! g! h!', ['e e! a b', 'f! g! c d', 'h!']],
  [
    'does not let a flood with one key starve the others',
    'a1! a2! a3! a4! a5! a6! a7! a8! b c d! e',
    ['a1! a2! b c', 'd! a3! e a4!', 'a5! a6! a7! a8!'],
  ],
])('%s, and keeps the order within a key', async (_title, items, expectedBatches) => {
  const batches = [];
  const { submit } = createBatcher(
    async (batch) => {
      batches.push(batch.join(' '));
      return batch;
    },
    { maxBatch: 4, getKey: ([key]) => key, isUrgent: (item) => item.endsWith('!') },
  );
  await Promise.all(items.split(' ').map(submit));
  expect(batches).toEqual(expectedBatches);
});

it('rejects one item for an Error result, and the whole batch if runBatch throws', async () => {
  const { submit } = createBatcher(async (items) => {
    if (items.includes('fatal')) throw new Error('all');
    return items.map((item) => (item === 'bad' ? new Error('one') : item));
  });
  const submitAll = (items) => Promise.all(items.map((item) => submit(item).catch(({ message }) => message)));
  expect(await submitAll(['good', 'fatal'])).toEqual(['all', 'all']);
  expect(await submitAll(['good', 'bad'])).toEqual(['good', 'one']);
});

it('rejects items while maxQueued items are queued', async () => {
  const { submit } = createBatcher(async (items) => items, { maxQueued: 1 });
  const queued = submit(1);
  await expect(submit(2)).rejects.toBeInstanceOf(Unavailable);
  await queued;
  expect(await submit(3)).toBe(3);
});
