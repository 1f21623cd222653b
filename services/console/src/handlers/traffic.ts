import { type Load, type LoadOptions, startLoad } from '@backstitch/load';
import type { Traffic, TrafficRequest } from '@backstitch/operator-api';

export interface TrafficGenerator {
  getStatus(): Traffic | null;
  /** Replaces any traffic that is running. */
  start(request: TrafficRequest): void;
  stop(): void;
}

/** The demo products with ample stock. The scarce product and `SCENARIO_SKU` are excluded. */
const SKUS = ['MUG', 'NEEDLES', 'THREAD', 'TOTE'];

export function createTrafficGenerator(target: Pick<LoadOptions, 'url' | 'operatorApi'>): TrafficGenerator {
  let running: { load: Load; ratePerSecond: number; endsAtMs: number } | undefined;
  /** A value of `performance.now()`. `endsAtMs` is only for display. */
  let expiresAtMs = 0;

  function stop(): void {
    void running?.load.stop();
    running = undefined;
  }

  return {
    stop,
    start({ ratePerSecond, seconds }) {
      stop();
      const pace = { ordersPerSecond: ratePerSecond };
      const load = startLoad({ ...target, pace, seconds, workload: { skus: SKUS, seed: Date.now() } });
      running = { load, ratePerSecond, endsAtMs: Date.now() + seconds * 1_000 };
      expiresAtMs = performance.now() + seconds * 1_000;
    },
    getStatus() {
      if (running === undefined || expiresAtMs <= performance.now()) return null;
      const { load, ...settings } = running;
      const { accepted, refused, unanswered, skipped } = load.getStats();
      return { ...settings, accepted, notAccepted: refused + unanswered + skipped };
    },
  };
}
