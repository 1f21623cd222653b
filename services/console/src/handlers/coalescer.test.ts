import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { coalesceCalls } from './coalescer.ts';

it('coalesces the calls that arrive during a run into one next run', async () => {
  let runCount = 0;
  const runCoalesced = coalesceCalls(() => setImmediate(++runCount));
  expect(
    await Promise.all([runCoalesced('a'), runCoalesced('a'), runCoalesced('a'), runCoalesced('b')]),
  ).toEqual([1, 3, 3, 2]);
  expect(await runCoalesced('a')).toBe(4);
});

it('does not propagate a rejection to the next run', async () => {
  const outcomes = [() => Promise.reject(new Error('first')), async () => 'second'];
  const runCoalesced = coalesceCalls(() => outcomes.shift()());
  expect(await Promise.allSettled([runCoalesced('a'), runCoalesced('a')])).toMatchObject([
    { status: 'rejected' },
    { value: 'second' },
  ]);
});

it('rejects a 17th key only while 16 others are in progress', async () => {
  const runCoalesced = coalesceCalls(setImmediate);
  const others = Array.from({ length: 16 }, (_, key) => runCoalesced(key));
  await expect(runCoalesced(16)).rejects.toMatchObject({ status: 429 });
  await Promise.all(others);
  expect(await runCoalesced(16)).toBe(16);
});
