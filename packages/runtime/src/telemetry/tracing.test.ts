import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { context, diag, propagation, trace } from '@opentelemetry/api';
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { readConfig } from '../config.ts';
import { traceRequest } from './request-trace.ts';
import { getTraceId } from './trace-context.ts';
import { startTracing, tracingVariables } from './tracing.ts';

const TRACE_ID = '4bf92f3577b34da6a3ce929d0e0e4736';
const SPAN_ID = '00f067aa0ba902b7';
const TRACEPARENT = `00-${TRACE_ID}-${SPAN_ID}-01`;
const CLOCK_MS = 1_500_000_000_000;

const receivedRequests = [];
const collector = createServer(async (request, response) => {
  receivedRequests.push({ path: request.url, headers: request.headers, body: await text(request) });
  response.end();
});
beforeAll(() => once(collector.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => void collector.close());
afterEach(() => {
  for (const api of [trace, context, propagation, diag]) api.disable();
  vi.unstubAllEnvs();
  receivedRequests.length = 0;
});

function startTracer(variables) {
  const env = {
    OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${collector.address().port}`,
    OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json',
    OTEL_TRACES_SAMPLER: '',
    ...variables,
  };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const options = { serviceName: 'order', clock: { now: () => CLOCK_MS }, log: console };
  return startTracing(readConfig(z.object(tracingVariables)), options);
}

/** Ends one span for each of `parents`, and returns their contexts and what the collector has received. */
async function exportSpans(variables, parents = [{}]) {
  const tracer = await startTracer(variables);
  const startedSpans = parents.map((parent) => tracer.start('test', { kind: 'INTERNAL', parent }));
  for (const span of startedSpans) span.end({});
  await tracer.flush();
  const groups = receivedRequests
    .filter(({ headers }) => headers['content-type'] === 'application/json')
    .flatMap(({ body }) => JSON.parse(body).resourceSpans);
  return {
    contexts: startedSpans.map((span) => span.context),
    spans: groups.flatMap(({ scopeSpans }) => scopeSpans.flatMap(({ spans }) => spans)),
    resource: Object.fromEntries(
      groups[0]?.resource.attributes.map(({ key, value }) => [key, value.stringValue]) ?? [],
    ),
  };
}

describe("OpenTelemetry's variables", () => {
  it('starts no tracer without an exporter', async () => {
    expect(await startTracer({ OTEL_EXPORTER_OTLP_ENDPOINT: '' })).toBeUndefined();
  });

  it("names the service, and times spans by the service's clock", async () => {
    const { resource, spans } = await exportSpans({});
    expect(resource).toMatchObject({ 'service.name': 'order', 'service.namespace': 'backstitch' });
    expect(spans).toMatchObject([{ startTimeUnixNano: `${CLOCK_MS}000000` }]);
    expect(Number(spans[0].endTimeUnixNano) / 1e6).toBeCloseTo(CLOCK_MS, -5);
  });

  it('takes OTEL_SERVICE_NAME and OTEL_RESOURCE_ATTRIBUTES', async () => {
    const { resource } = await exportSpans({
      OTEL_SERVICE_NAME: 'checkout',
      OTEL_RESOURCE_ATTRIBUTES: 'service.name=ignored,service.namespace=shop,team=a%20b',
    });
    expect(resource).toMatchObject({ 'service.name': 'checkout', 'service.namespace': 'shop', team: 'a b' });
  });

  it('exports only traces, as protobuf by default, with OTEL_EXPORTER_OTLP_HEADERS', async () => {
    await exportSpans({ OTEL_EXPORTER_OTLP_PROTOCOL: '', OTEL_EXPORTER_OTLP_HEADERS: 'tenant=shop' });
    expect(receivedRequests).toMatchObject([
      { path: '/v1/traces', headers: { 'content-type': 'application/x-protobuf', tenant: 'shop' } },
    ]);
  });

  it.each([
    [{}, 2],
    [{ OTEL_SDK_DISABLED: 'false' }, 2],
    [{ OTEL_SDK_DISABLED: 'TRUE' }, 0],
    [{ OTEL_TRACES_EXPORTER: 'none' }, 0],
    [{ OTEL_TRACES_SAMPLER: 'always_off' }, 0],
    [{ OTEL_TRACES_SAMPLER: 'parentbased_always_off' }, 1],
    [{ OTEL_TRACES_SAMPLER: 'traceidratio', OTEL_TRACES_SAMPLER_ARG: '0' }, 0],
    [{ OTEL_TRACES_SAMPLER: 'always_on', OTEL_TRACES_SAMPLER_ARG: 'unused' }, 2],
    [{ OTEL_TRACES_SAMPLER_ARG: '0' }, 1],
  ])(
    'with %o exports %i of a child span and a root span, and propagates the trace',
    async (variables, count) => {
      const { spans, contexts } = await exportSpans(variables, [
        { traceparent: TRACEPARENT, tracestate: 'a=1' },
        {},
      ]);
      expect(spans).toHaveLength(count);
      expect(contexts[0]).toEqual({ traceparent: expect.stringContaining(TRACE_ID), tracestate: 'a=1' });
    },
  );
});

describe('W3C Trace Context', () => {
  const propagateHeaders = (headers) => traceRequest(undefined, { get: (name) => headers[name] }, {});

  it.each([
    ['an all-zero trace id', `00-${'0'.repeat(32)}-${SPAN_ID}-01`],
    ['an all-zero parent id', `00-${TRACE_ID}-${'0'.repeat(16)}-01`],
    ['version ff', `ff-${TRACE_ID}-${SPAN_ID}-01`],
    ['capital letters', TRACEPARENT.toUpperCase()],
    ['two values', `${TRACEPARENT}, ${TRACEPARENT}`],
  ])('ignores a traceparent with %s, and its tracestate', async (_, traceparent) => {
    const parent = { traceparent, tracestate: 'a=1' };
    expect(getTraceId(traceparent)).toBeUndefined();
    expect(propagateHeaders(parent)).toEqual({});
    const { spans, contexts } = await exportSpans({}, [parent]);
    expect(spans[0].parentSpanId).toBeUndefined();
    expect(contexts).toEqual([{ traceparent: expect.stringContaining(spans[0].traceId) }]);
  });

  it.each([
    [
      { traceparent: TRACEPARENT, tracestate: 'b=2, a=1' },
      { traceparent: TRACEPARENT, tracestate: 'b=2,a=1' },
    ],
    [{ traceparent: TRACEPARENT, tracestate: 'malformed' }, { traceparent: TRACEPARENT }],
    [{ traceparent: `01-${TRACE_ID}-${SPAN_ID}-01-future` }, { traceparent: TRACEPARENT }],
    [{ traceparent: `00-${TRACE_ID}-${SPAN_ID}-ff` }, { traceparent: `00-${TRACE_ID}-${SPAN_ID}-03` }],
  ])('propagates %o without a tracer', (headers, expected) => {
    expect(propagateHeaders(headers)).toEqual(expected);
  });
});
