import { sleepUntilAborted } from './sleep.ts';

/**
 * An open loop sends `ordersPerSecond` regardless of the responses, and skips an order only while `maxInFlight` are
 * unanswered. A closed loop keeps `inFlight` orders unanswered, which measures the capacity.
 */
export type Pace = OpenLoopPace | { inFlight: number };
type OpenLoopPace = { ordersPerSecond: number; maxInFlight?: number };

export interface PaceOptions {
  /** Sends one order, and resolves to the milliseconds that a closed loop waits before the next one. */
  placeOrder(dueAtMs: number): Promise<number>;
  skipOrder(): void;
  maxOrders: number;
  seconds: number;
  /** Ends the sending of new orders. */
  signal: AbortSignal;
}

const DEFAULT_MAX_IN_FLIGHT = 1_000;

async function runOpenLoop(pace: OpenLoopPace, options: PaceOptions): Promise<void> {
  const { ordersPerSecond, maxInFlight = DEFAULT_MAX_IN_FLIGHT } = pace;
  const orders = Math.min(options.maxOrders, Math.ceil(options.seconds * ordersPerSecond));
  const startMs = performance.now();
  const inFlight = new Set<Promise<unknown>>();
  for (let index = 0; index < orders; index++) {
    // `dueAtMs` is the scheduled time, so latency includes any stall of the generator (coordinated omission).
    const dueAtMs = startMs + (1_000 * index) / ordersPerSecond;
    while (performance.now() < dueAtMs && !options.signal.aborted)
      await sleepUntilAborted(dueAtMs - performance.now(), options.signal);
    if (options.signal.aborted) break;
    if (inFlight.size < maxInFlight) {
      const request: Promise<unknown> = options.placeOrder(dueAtMs).then(() => inFlight.delete(request));
      inFlight.add(request);
    } else options.skipOrder();
  }
  await Promise.all(inFlight);
}

async function runClosedLoop(inFlight: number, options: PaceOptions): Promise<void> {
  const endMs = performance.now() + options.seconds * 1_000;
  let remainingCount = options.maxOrders;
  async function runWorker(): Promise<void> {
    while (!options.signal.aborted && performance.now() < endMs && remainingCount-- > 0) {
      const backoffMs = await options.placeOrder(performance.now());
      if (backoffMs > 0)
        await sleepUntilAborted(Math.min(backoffMs, endMs - performance.now()), options.signal);
    }
  }
  await Promise.all(Array.from({ length: inFlight }, runWorker));
}

export function validatePace(pace: Pace): void {
  for (const [name, value] of Object.entries(pace)) {
    if (value !== undefined && !(value > 0 && value < Number.POSITIVE_INFINITY))
      throw new RangeError(`${name} must be a number above zero, but is ${value}.`);
  }
}

/** Calls `options.placeOrder` at `pace`, and resolves when the last order has been answered. */
export function runAtPace(pace: Pace, options: PaceOptions): Promise<void> {
  return 'inFlight' in pace ? runClosedLoop(pace.inFlight, options) : runOpenLoop(pace, options);
}
