import { expect, it } from 'vitest';
import { parseTraceContext } from './trace-context.ts';

const TRACE_ID = '0af7651916cd43dd8448eb211c80319c';
const SPAN_ID = 'b7ad6b7169203331';
const TRACEPARENT = `00-${TRACE_ID}-${SPAN_ID}-01`;
const createMembers = (count) => Array.from({ length: count }, (_, index) => `key${index}=1`).join();

it.each([
  undefined,
  7,
  '',
  `00-${'0'.repeat(32)}-${SPAN_ID}-01`,
  `00-${TRACE_ID}-${'0'.repeat(16)}-01`,
  `ff-${TRACE_ID}-${SPAN_ID}-01`,
  `01-${TRACE_ID}-${SPAN_ID}-01x`,
  TRACEPARENT.toUpperCase(),
  `${TRACEPARENT}-00`,
  `${TRACEPARENT}\n`,
  `${TRACEPARENT},${TRACEPARENT}`,
])('drops the traceparent %j together with its tracestate', (traceparent) => {
  expect(parseTraceContext(traceparent, 'a=1')).toEqual({ traceparent: undefined, tracestate: undefined });
});

it('reads a later version as version 00', () => {
  expect(parseTraceContext(`cc-${TRACE_ID}-${SPAN_ID}-09-future`, undefined).traceparent).toBe(TRACEPARENT);
});

it.each(['a=1', 'rojo=00f067aa0ba902b7 ,\t1tenant@vendor=a b,,', createMembers(32)])(
  'keeps the tracestate %j',
  (tracestate) => {
    expect(parseTraceContext(TRACEPARENT, tracestate)).toEqual({ traceparent: TRACEPARENT, tracestate });
  },
);

it.each(['', ',', 'a', 'A=1', 'a=', 'a=1=2', 'a=\0', 'a=é', `a=${'x'.repeat(257)}`, createMembers(33)])(
  'drops only the tracestate %j',
  (tracestate) => {
    expect(parseTraceContext(TRACEPARENT, tracestate)).toEqual({
      traceparent: TRACEPARENT,
      tracestate: undefined,
    });
  },
);
