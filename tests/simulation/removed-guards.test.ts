import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { removedGuards } from './removed-guards.ts';
import { runSimulation } from './simulate.ts';

/** The table in docs/simulation.md names the check that detects the removal of each guard. */
const page = readFileSync(new URL('../../docs/simulation.md', import.meta.url), 'utf8');
const expectedChecks = new Map(
  Array.from(page.matchAll(/^\| `([a-z-]+)` +\|.+\| `([a-z\d-]+)` +\|$/gm), ([, guard, check]) => [
    guard,
    check,
  ]),
);

/** Where the search starts for the rarest violations. If one no longer occurs at its seed, the search only takes longer. */
const FIRST_SEEDS = {
  'inferring-units': 13,
  'waiting-for-an-owed-refund': 67,
  'canceling-during-the-search': 16,
};

it.each(Object.keys(removedGuards))('detects the removal of %s', { timeout: 120_000 }, async (guard) => {
  const check = expectedChecks.get(guard);
  const { failure } = await runSimulation(removedGuards[guard], {
    seed: FIRST_SEEDS[guard] ?? 1,
    sagas: 150_000,
    check,
    shouldShrink: false,
  });
  expect(failure?.violation.split(':')[0]).toBe(check ?? 'a row in docs/simulation.md');
});

it.each(['product-tombstone', 'barring-the-key', 'rebuilding-orders', 'ignoring-older-versions'])(
  'shrinks a failure without %s to a short trace',
  { timeout: 120_000 },
  async (guard) => {
    const { failure } = await runSimulation(removedGuards[guard], { seed: 1, sagas: 50_000 });
    expect(failure.plan.orders.length).toBeLessThanOrEqual(3);
    expect(failure.trace.length).toBeLessThan(60);
  },
);

it('reproduces a failure from its seed', async () => {
  const subject = removedGuards['possibly-sent'];
  const { failure } = await runSimulation(subject, { seed: 7, sagas: 10_000 });
  expect(failure.violation).toContain('CANCELED, but the gateway kept');
  expect((await runSimulation(subject, { seed: failure.seed, sagas: 1 })).failure).toEqual(failure);
});
