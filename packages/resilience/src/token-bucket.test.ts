import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { TokenBucket } from './token-bucket.ts';

it('never gives more than its size and its refill, and has a token after getWaitMs', async () => {
  const amount = fc.integer({ min: 1, max: 20 });
  const property = fc.property(amount, amount, fc.array(fc.nat(2_000)), (size, perSecond, gapsMs) => {
    const bucket = new TokenBucket(size, perSecond);
    let nowMs = 0;
    let taken = 0;
    for (const gapMs of gapsMs) {
      nowMs += gapMs + bucket.getWaitMs(nowMs) + 0.01;
      const available = bucket.getTokenCount(nowMs);
      expect(available).toBeGreaterThanOrEqual(1);
      expect(available).toBeLessThanOrEqual(size);
      for (; bucket.getWaitMs(nowMs) === 0; taken++) bucket.take();
      expect(taken).toBeLessThanOrEqual(size + (nowMs * perSecond) / 1_000);
    }
  });
  await fc.assert(property, { seed: 1 });
});
