import { setTimeout as sleep } from 'node:timers/promises';
import { SpanKind, SpanStatusCode, trace } from '@opentelemetry/api';
import { millisToHrTime, setGlobalErrorHandler } from '@opentelemetry/core';
import { defaultResource, resourceFromAttributes } from '@opentelemetry/resources';
import { startNodeSdk } from '@opentelemetry/sdk-node';
import { extractContext, formatContext } from './trace-context.ts';
import type { Tracer, TracerOptions } from './tracer.ts';

/** An unreachable collector delays the stop of a service by at most this. */
const FLUSH_TIMEOUT_MS = 2_000;

/** Sets the variables whose defaults differ from the SDK's, unless they are set already. */
function setDefaultVariables(env: NodeJS.ProcessEnv): void {
  // One commit ends the spans of hundreds of sagas at once.
  env.OTEL_BSP_MAX_QUEUE_SIZE ||= '8192';
  env.OTEL_BSP_SCHEDULE_DELAY ||= '1000';
  // The SDK's default sampler takes no argument, and would ignore it.
  if (env.OTEL_TRACES_SAMPLER_ARG) env.OTEL_TRACES_SAMPLER ||= 'parentbased_traceidratio';
}

/** Starts the OpenTelemetry SDK, which reads its own `OTEL_*` variables, and returns a tracer on it. */
export function startSdkTracer({ serviceName, clock, log }: TracerOptions): Tracer {
  setDefaultVariables(process.env);
  const logExportError = (error: unknown): void => log.warn({ cause: String(error) }, 'cannot export spans');
  setGlobalErrorHandler(logExportError);
  const sdk = startNodeSdk({
    // The base resource has the lowest priority, so OTEL_SERVICE_NAME and OTEL_RESOURCE_ATTRIBUTES override it.
    baseResource: defaultResource().merge(
      resourceFromAttributes({ 'service.name': serviceName, 'service.namespace': 'backstitch' }),
    ),
    // Metrics are scraped by Prometheus, and logs go to standard output.
    metricReaders: [],
    logRecordProcessors: [],
  });
  const tracer = trace.getTracer('backstitch');

  return {
    clock,
    start(name, { kind, parent, startedAt }) {
      const nowMs = clock.now();
      const monotonicOffsetMs = nowMs - performance.now();
      const parentContext = extractContext(parent);
      const startTime = millisToHrTime(Math.min(startedAt?.getTime() ?? nowMs, nowMs));
      const span = tracer.startSpan(name, { kind: SpanKind[kind], startTime }, parentContext);
      return {
        context: formatContext(trace.setSpan(parentContext, span)),
        end(attributes, failure) {
          if (failure !== undefined) span.setStatus({ code: SpanStatusCode.ERROR, message: failure });
          span.setAttributes(attributes).end(millisToHrTime(performance.now() + monotonicOffsetMs));
        },
      };
    },
    async flush() {
      const shutdown = sdk.shutdown().catch(logExportError);
      await Promise.race([shutdown, sleep(FLUSH_TIMEOUT_MS, undefined, { ref: false })]);
    },
  };
}
