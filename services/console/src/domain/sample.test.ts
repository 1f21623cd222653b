import { describe, expect, it } from 'vitest';
import { computeSample } from './sample.ts';

const createReplica = (startedAtMs, placed, reachable = true) => ({
  reachable,
  status: { startedAtMs, dependencies: [], counters: { placed } },
});
const createHealth = (atMs, ...replicas) => ({ atMs, faults: [], services: [{ name: 'order', replicas }] });

describe('computeSample', () => {
  it('sums the counter increases of all replicas', () => {
    const sample = computeSample(
      createHealth(100, createReplica(1, 5), createReplica(2, 1)),
      createHealth(200, createReplica(1, 7), createReplica(2, 4)),
    );
    expect(sample).toMatchObject({ fromMs: 100, toMs: 200, orderAnswered: true, counts: { placed: 5 } });
  });

  it('follows a replica whose index has changed', () => {
    const sample = computeSample(
      createHealth(100, createReplica(1, 500), createReplica(2, 900)),
      createHealth(200, createReplica(2, 904), createReplica(150, 3)),
    );
    expect(sample.counts).toEqual({ placed: 7 });
  });

  it('counts a restarted replica from zero', () => {
    expect(
      computeSample(createHealth(100, createReplica(1, 50)), createHealth(200, createReplica(150, 3))).counts,
    ).toEqual({
      placed: 3,
    });
  });

  it('ignores the counters of a replica that was unreachable at the previous check', () => {
    const sample = computeSample(
      createHealth(100, createReplica(1, 5, false)),
      createHealth(200, createReplica(1, 900)),
    );
    expect(sample.counts).toEqual({});
    expect(sample.orderAnswered).toBe(false);
  });
});
