import { Counter, Gauge, Histogram, Registry } from '@prometheus-io/client';
import { Router } from 'express';

/** One value of a metric. Label values must come from a short, fixed list, and never be an id or an error message. */
export type MetricSample = [labels: Record<string, string>, value: number];

type RegisterMetric<Source, Result = void> = (
  name: string,
  help: string,
  labelNames: string[],
  source: Source,
) => Result;

/** A Prometheus registry. Counters and gauges are read at each scrape, so they add no work to the hot path. */
export interface Metrics {
  /** Serves `GET /metrics`. */
  readonly router: Router;
  /** Registers a counter whose totals come from the function `source`. */
  registerCounter: RegisterMetric<() => MetricSample[]>;
  /** Registers a gauge whose values come from the function `source`. If that fails, the scrape omits the gauge. */
  registerGauge: RegisterMetric<() => MetricSample[] | Promise<MetricSample[]>>;
  /** Registers and returns a histogram whose bucket bounds are `source`. */
  registerHistogram: RegisterMetric<number[], Histogram<string>>;
}

/** Returns an empty registry. Each metric's name gets the prefix `backstitch_`, and each sample the label `service`. */
export function createMetrics(service: string): Metrics {
  const registry = new Registry();
  registry.setDefaultLabels({ service });
  const createOptions = (name: string) => ({ name: `backstitch_${name}`, registers: [registry] });

  return {
    router: Router().get('/metrics', async (_request, response) => {
      response.type(registry.contentType).end(await registry.metrics());
    }),
    registerCounter(name, help, labelNames, readSamples) {
      function collect(this: Counter<string>): void {
        this.reset();
        for (const [labels, value] of readSamples()) this.inc(labels, value);
      }
      new Counter({ ...createOptions(name), help, labelNames, collect });
    },
    registerGauge(name, help, labelNames, readSamples) {
      async function collect(this: Gauge<string>): Promise<void> {
        // In an outage the gauge is omitted, because zero or the last value would be misleading.
        const samples = await Promise.try(readSamples).catch((): MetricSample[] => []);
        this.reset();
        if (labelNames.length === 0) this.remove({});
        for (const [labels, value] of samples) this.set(labels, value);
      }
      new Gauge({ ...createOptions(name), help, labelNames, collect });
    },
    registerHistogram: (name, help, labelNames, buckets) =>
      new Histogram({ ...createOptions(name), help, labelNames, buckets }),
  };
}
