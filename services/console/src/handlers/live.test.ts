import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import { createLiveFeed } from './live.ts';

it('samples once for all subscribers, sends a late one the history, and stops when none is left', async () => {
  const getHealth = vi.fn(async () => ({ atMs: Date.now(), services: [], faults: [] }));
  const feed = createLiveFeed({ getHealth, getFrameFields: () => ({}), log: console });
  const [early, late] = [vi.fn(), vi.fn()];
  const unsubscribeFunctions = [feed.subscribe(early)];
  await vi.waitUntil(() => early.mock.calls.length >= 2, 10_000);
  unsubscribeFunctions.push(feed.subscribe(late));
  expect(late).toHaveBeenCalledOnce();
  await vi.waitUntil(() => late.mock.calls.length >= 2, 10_000);
  for (const unsubscribe of unsubscribeFunctions) unsubscribe();

  const getSamples = (subscriber) => subscriber.mock.calls.flatMap(([frame]) => frame.samples);
  expect(getSamples(late).length).toBeGreaterThanOrEqual(2);
  expect(getSamples(late)).toEqual(getSamples(early));
  await sleep(1_100);
  expect(getHealth).toHaveBeenCalledTimes(early.mock.calls.length);
});

it('drops its history when the clock steps back, and sends no sample twice or with a negative length', async () => {
  const startMs = Date.now();
  const offsetsMs = [0, 500, -40_000, -39_500];
  const getHealth = async () => ({ atMs: startMs + offsetsMs.shift(), services: [], faults: [] });
  const subscriber = vi.fn();
  const unsubscribe = createLiveFeed({ getHealth, getFrameFields: () => ({}), log: console }).subscribe(
    subscriber,
  );
  await vi.waitUntil(() => subscriber.mock.calls.length >= 4, 10_000);
  unsubscribe();
  const samples = subscriber.mock.calls.slice(0, 4).flatMap(([frame]) => frame.samples);
  expect(samples.map(({ fromMs, toMs }) => [fromMs - startMs, toMs - startMs])).toEqual([
    [0, 500],
    [-40_000, -39_500],
  ]);
});
