import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { correctOffset } from './clock.ts';

const offset = fc.integer({ min: -100_000, max: 100_000 });
const delay = fc.nat(5_000);

it('estimates the offset to within the round trip, and never makes an estimate worse', async () => {
  const property = fc.property(offset, offset, delay, delay, (actualMs, estimateMs, requestMs, replyMs) => {
    const sample = { sentAtMs: 0, serverTimeMs: requestMs + actualMs, receivedAtMs: requestMs + replyMs };
    const errorMs = Math.abs(correctOffset(estimateMs, sample) - actualMs);
    expect(errorMs).toBeLessThanOrEqual(Math.abs(estimateMs - actualMs));
    expect(errorMs).toBeLessThanOrEqual(Math.max(requestMs, replyMs));
  });
  await fc.assert(property, { seed: 1 });
});
