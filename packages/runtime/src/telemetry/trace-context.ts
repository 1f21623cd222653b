import {
  type Context,
  defaultTextMapGetter,
  defaultTextMapSetter,
  ROOT_CONTEXT,
  trace,
} from '@opentelemetry/api';
import { parseTraceParent, W3CTraceContextPropagator } from '@opentelemetry/core';

/** The two headers of W3C Trace Context. They are stored with each event, job and saga. */
export interface TraceContext {
  traceparent?: string;
  tracestate?: string;
}

/** `sampled` and `random-trace-id`. The specification requires all other flags to be sent as zero. */
const KNOWN_TRACE_FLAGS = 0b11;

const propagator = new W3CTraceContextPropagator();

/** Returns the OpenTelemetry context for `headers`. It has no span if `traceparent` is missing or invalid. */
export function extractContext(headers: TraceContext): Context {
  const parent = trace.getSpanContext(propagator.extract(ROOT_CONTEXT, headers, defaultTextMapGetter));
  if (parent === undefined) return ROOT_CONTEXT;
  return trace.setSpanContext(ROOT_CONTEXT, { ...parent, traceFlags: parent.traceFlags & KNOWN_TRACE_FLAGS });
}

/** Returns the headers that make the span of `context` the parent of another. */
export function formatContext(context: Context): TraceContext {
  const headers: TraceContext = {};
  propagator.inject(context, headers, defaultTextMapSetter);
  if (headers.tracestate === '') delete headers.tracestate;
  return headers;
}

/** Returns the trace id in `traceparent`, or undefined if that is missing or invalid. */
export function getTraceId(traceparent: string | undefined): string | undefined {
  return traceparent === undefined ? undefined : parseTraceParent(traceparent)?.traceId;
}
