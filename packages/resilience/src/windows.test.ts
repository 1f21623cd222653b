import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { CountWindow, TimeWindow } from './windows.ts';

const category = fc.nat(2);
const countByCategory = (categories) =>
  [0, 1, 2].map((expected) => categories.filter((actual) => actual === expected).length);

it('a time window holds the samples of its last twenty slices', async () => {
  const gapMs = fc.oneof(fc.nat(30), fc.nat(400), fc.nat(3_000));
  const steps = fc.array(fc.tuple(category, gapMs), { size: 'medium' });
  const property = fc.property(steps, (samples) => {
    const window = new TimeWindow(1_000, 3);
    const added = [];
    let nowMs = 0;
    for (const [category, gapMs] of samples) {
      window.add(category, nowMs);
      added.push({ category, atMs: nowMs });
      nowMs += gapMs;
      const live = added.filter(({ atMs }) => atMs >= nowMs - (nowMs % 50) - 950);
      expect([...window.getCounts(nowMs)]).toEqual(countByCategory(live.map((sample) => sample.category)));
    }
  });
  await fc.assert(property, { seed: 1 });
});

it('a count window holds its last samples', async () => {
  const property = fc.property(fc.integer({ min: 1, max: 9 }), fc.array(category), (size, samples) => {
    const window = new CountWindow(size, 3);
    for (const sample of samples) window.add(sample);
    expect([...window.getCounts()]).toEqual(countByCategory(samples.slice(-size)));
  });
  await fc.assert(property, { seed: 1 });
});
