/** The two headers of W3C Trace Context. */
export interface TraceContext {
  traceparent: string | undefined;
  tracestate: string | undefined;
}

const NO_TRACE_CONTEXT: TraceContext = { traceparent: undefined, tracestate: undefined };
const TRACEPARENT = /^(?!ff)[\da-f]{2}-(?!0{32})[\da-f]{32}-(?!0{16})[\da-f]{16}-[\da-f]{2}(?:$|-)/;
const TRACEPARENT_LENGTH = 55;
const TRACESTATE_MEMBER = /^[ \t]*(?:[a-z\d][a-z\d_\-*/@]{0,255}=[ -+\--<>-~]{0,255}[!-+\--<>-~][ \t]*)?$/;
const MAX_TRACESTATE_MEMBERS = 32;

function parseTraceparent(text: string): string | undefined {
  if (!TRACEPARENT.test(text)) return undefined;
  if (text.startsWith('00')) return text.length === TRACEPARENT_LENGTH ? text : undefined;
  // A later version is passed on as version 00, with the only flag whose meaning is certain.
  const sampledFlag = Number.parseInt(text.slice(53, TRACEPARENT_LENGTH), 16) & 1;
  return `00${text.slice(2, 53)}0${sampledFlag}`;
}

function parseTracestate(text: string): string | undefined {
  const members = text.split(',');
  const isValid =
    members.length <= MAX_TRACESTATE_MEMBERS && members.every((member) => TRACESTATE_MEMBER.test(member));
  return isValid && text.includes('=') ? text : undefined;
}

/**
 * Validates `traceparent` and `tracestate` by W3C Trace Context. An invalid `traceparent` drops both, and an invalid
 * `tracestate` only itself.
 */
export function parseTraceContext(traceparent: unknown, tracestate: unknown): TraceContext {
  const validTraceparent = typeof traceparent === 'string' ? parseTraceparent(traceparent) : undefined;
  if (validTraceparent === undefined) return NO_TRACE_CONTEXT;
  return {
    traceparent: validTraceparent,
    tracestate: typeof tracestate === 'string' ? parseTracestate(tracestate) : undefined,
  };
}
