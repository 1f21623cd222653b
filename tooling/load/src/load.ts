import { randomUUID } from 'node:crypto';
import type { OrderView } from '@backstitch/contracts';
import { type Pace, runAtPace, validatePace } from './pace.ts';
import { computeRetryDelayMs, createSender, type Reply, type SenderOptions } from './sender.ts';
import { type LoadStats, LoadStatsCollector, type OrderResult } from './stats.ts';
import { createOrderGenerator, type Workload } from './workload.ts';

export interface LoadOptions extends SenderOptions {
  pace: Pace;
  /** Overrides fields of `standardWorkload`. */
  workload?: Partial<Workload>;
  /** With neither `seconds` nor `orders` it runs until it is stopped. */
  seconds?: number;
  orders?: number;
  /** Called once for each order, after its last attempt. It must not throw. */
  onResult?(result: OrderResult): void;
}

export interface Load {
  getStats(): LoadStats;
  /** Resets the latency histogram, for example after a warm-up. The counters are kept. */
  resetLatency(): void;
  /** Resolves when the last order has been answered. */
  done: Promise<LoadStats>;
  /** Stops sending orders, and aborts the requests that are still in flight after `graceMs`. */
  stop(graceMs?: number): Promise<LoadStats>;
}

export function getAcceptedOrder({ status, text }: Reply): OrderView | undefined {
  if (status !== 202) return undefined;
  try {
    return JSON.parse(text) ?? undefined;
  } catch {
    return undefined;
  }
}

export function startLoad(options: LoadOptions): Load {
  const { pace, seconds = Infinity, orders = Infinity } = options;
  validatePace(pace);
  const generateOrder = createOrderGenerator(options.workload);
  const collector = new LoadStatsCollector();
  const sender = createSender({ ...options, onReply });

  function onReply(reply: Reply): void {
    collector.countReply(reply);
    options.onReply?.(reply);
  }
  const stopController = new AbortController();

  async function placeOrder(dueAtMs: number): Promise<number> {
    // The key is not derived from the seed, so that a second run with the same seed creates new orders.
    const key = randomUUID();
    const body = generateOrder();
    collector.incrementCounter('sent');
    const reply = await sender.placeOrder(body, key);
    const latencyMs = performance.now() - dueAtMs;
    const result = { key, body, reply, order: getAcceptedOrder(reply), latencyMs };
    collector.countResult(result);
    options.onResult?.(result);
    return result.order ? 0 : computeRetryDelayMs(reply);
  }

  const skipOrder = (): void => collector.incrementCounter('skipped');
  const done = runAtPace(pace, {
    placeOrder,
    skipOrder,
    maxOrders: orders,
    seconds,
    signal: stopController.signal,
  })
    .then(() => collector.getStats())
    .finally(() => sender.close());

  return {
    getStats: () => collector.getStats(),
    resetLatency: () => collector.resetLatency(),
    done,
    stop(graceMs = 5_000) {
      stopController.abort();
      const abortTimer = setTimeout(() => sender.close(), graceMs);
      return done.finally(() => clearTimeout(abortTimer));
    },
  };
}
