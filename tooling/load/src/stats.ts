import { createHistogram } from 'node:perf_hooks';
import type { OrderStatus, OrderView } from '@backstitch/contracts';
import type { FinalReply, Reply } from './sender.ts';
import type { OrderBody } from './workload.ts';

export interface OrderResult {
  key: string;
  body: OrderBody;
  reply: FinalReply;
  /** Present if the order was accepted. */
  order: OrderView | undefined;
  /** Measured from the order's scheduled time, including all retries. */
  latencyMs: number;
}

export interface Latency {
  p50Ms: number;
  p99Ms: number;
  maxMs: number;
}

export interface LoadStats {
  seconds: number;
  sent: number;
  /** Orders that were not sent because `maxInFlight` was reached. */
  skipped: number;
  inFlight: number;
  accepted: number;
  refused: number;
  /** Orders whose last attempt got no response. They may or may not exist. */
  unanswered: number;
  retries: number;
  /** Accepted orders whose response was COMPLETED or CANCELED, which requires `waitSeconds`. */
  final: number;
  /** Accepted orders, by the status in their answer. */
  outcomes: Partial<Record<OrderStatus, number>>;
  /** Every attempt, by its HTTP status or `none`. */
  replies: Record<string, number>;
  /** The latency of the accepted orders. */
  latency: Latency;
}

/** Accumulates `LoadStats` in constant memory. */
export class LoadStatsCollector {
  readonly #startMs = performance.now();
  readonly #latencyMicros = createHistogram();
  readonly #counts = { sent: 0, skipped: 0, accepted: 0, refused: 0, unanswered: 0, retries: 0 };
  readonly #outcomes: LoadStats['outcomes'] = {};
  readonly #replies: LoadStats['replies'] = {};

  incrementCounter(counterName: 'sent' | 'skipped'): void {
    this.#counts[counterName]++;
  }

  countReply({ status }: Reply): void {
    const name = status || 'none';
    this.#replies[name] = (this.#replies[name] ?? 0) + 1;
  }

  countResult({ reply, order, latencyMs }: OrderResult): void {
    this.#counts.retries += reply.attempts - 1;
    if (order === undefined) {
      this.#counts[reply.status === 0 ? 'unanswered' : 'refused']++;
      return;
    }
    this.#counts.accepted++;
    this.#outcomes[order.status] = (this.#outcomes[order.status] ?? 0) + 1;
    this.#latencyMicros.record(Math.max(1, Math.round(latencyMs * 1_000)));
  }

  resetLatency(): void {
    this.#latencyMicros.reset();
  }

  getStats(): LoadStats {
    const { sent, accepted, refused, unanswered } = this.#counts;
    const getPercentileMs = (percent: number): number => this.#latencyMicros.percentile(percent) / 1_000;
    return {
      seconds: (performance.now() - this.#startMs) / 1_000,
      ...this.#counts,
      inFlight: sent - accepted - refused - unanswered,
      final: (this.#outcomes.COMPLETED ?? 0) + (this.#outcomes.CANCELED ?? 0),
      outcomes: { ...this.#outcomes },
      replies: { ...this.#replies },
      latency: { p50Ms: getPercentileMs(50), p99Ms: getPercentileMs(99), maxMs: getPercentileMs(100) },
    };
  }
}
