import type { Clock } from '../database/clock.ts';
import type { Logger } from './log.ts';
import type { TraceContext } from './trace-context.ts';

/** The attributes of a span. An undefined value is omitted. */
export type SpanAttributes = Record<string, string | number | boolean | undefined>;

/** A span that has been started. */
export interface Span {
  /** The parent context for the effects of this span, such as an event or a job. */
  readonly context: TraceContext;
  /** Ends the span, as an error if `failure` is given. A span that is never ended, as after a rollback, is not exported. */
  end(attributes: SpanAttributes, failure?: string): void;
}

/** The options of `Tracer.start`. `startedAt` defaults to the current time. */
export interface SpanOptions {
  kind: 'SERVER' | 'CLIENT' | 'PRODUCER' | 'CONSUMER' | 'INTERNAL';
  /** The span starts a new trace if this has no valid `traceparent`. */
  parent: TraceContext;
  startedAt?: Date;
}

/** Starts spans. Each parent is passed explicitly: one batch serves many traces, so there is no current span. */
export interface Tracer {
  /** The source of the spans' timestamps. */
  readonly clock: Clock;
  start(name: string, options: SpanOptions): Span;
  flush(): Promise<void>;
}

/** The options of `startTracing`. */
export interface TracerOptions {
  /** The `service.name`, unless a variable sets another. */
  serviceName: string;
  clock: Clock;
  log: Logger;
}
