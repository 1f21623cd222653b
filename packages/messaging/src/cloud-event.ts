import { MIMEType } from 'node:util';
import { parseTraceContext, type TraceContext } from './trace-context.ts';
import type { IncomingRecord, OutgoingRecord } from './transport.ts';

/** An event to publish. It gets its id, source and time from the outbox. `data` is serialized as JSON. */
export interface EventDraft extends Partial<TraceContext> {
  topic: string;
  key: string;
  type: string;
  data: unknown;
  dataSchema?: string;
}

/** A received event, with the attributes of CloudEvents 1.0. */
export interface CloudEvent extends TraceContext {
  id: string;
  source: string;
  type: string;
  /** When the event occurred, as its producer wrote it. */
  time: string | undefined;
  dataSchema: string | undefined;
  /** Parses the body as JSON, or throws. Parsing is lazy, so an event that is skipped by its type is never parsed. */
  data(): unknown;
}

type Headers = IncomingRecord['headers'];

const ATTRIBUTE_PATTERN = /^[^\p{Cc}\p{Cs}]{1,255}$/u;
const STRUCTURED_CONTENT_TYPE = /^\s*application\/cloudevents/i;
const utf8 = new TextDecoder('utf-8', { fatal: true });

/**
 * Encodes `draft` in the binary mode of the CloudEvents Kafka binding: attributes are headers, and data is the body.
 */
export function toRecord(draft: EventDraft, id: string, source: string, time: string): OutgoingRecord {
  const headers: Record<string, string> = {
    ce_specversion: '1.0',
    ce_id: id,
    ce_source: source,
    ce_type: draft.type,
    ce_time: time,
    'content-type': 'application/json',
  };
  if (draft.dataSchema !== undefined) headers.ce_dataschema = draft.dataSchema;
  const { traceparent, tracestate } = parseTraceContext(draft.traceparent, draft.tracestate);
  if (traceparent !== undefined) headers.traceparent = traceparent;
  if (tracestate !== undefined) headers.tracestate = tracestate;
  return { topic: draft.topic, key: draft.key, value: JSON.stringify(draft.data), headers };
}

/** Returns `value`, or throws an error that names the attribute as `label`. */
function requireAttribute(value: unknown, label: string): string {
  if (typeof value !== 'string' || !ATTRIBUTE_PATTERN.test(value))
    throw new Error(`${label} is missing or malformed`);
  return value;
}

function getOptionalAttribute(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

/** Prefers the record's own headers, which describe the latest hop, to the event's tracing extension attributes. */
function selectTraceContext(headers: Headers, traceparent: unknown, tracestate: unknown): TraceContext {
  const context = parseTraceContext(headers.traceparent, headers.tracestate);
  return context.traceparent === undefined ? parseTraceContext(traceparent, tracestate) : context;
}

function parseBinaryEvent({ headers, value }: IncomingRecord): CloudEvent {
  if (requireAttribute(headers.ce_specversion, 'the header ce_specversion') !== '1.0')
    throw new Error(`the header ce_specversion is ${headers.ce_specversion}, not 1.0`);

  return {
    id: requireAttribute(headers.ce_id, 'the header ce_id'),
    source: requireAttribute(headers.ce_source, 'the header ce_source'),
    type: requireAttribute(headers.ce_type, 'the header ce_type'),
    time: headers.ce_time,
    dataSchema: headers.ce_dataschema,
    ...selectTraceContext(headers, headers.ce_traceparent, headers.ce_tracestate),
    data: () => JSON.parse(utf8.decode(value ?? undefined)),
  };
}

function parseEnvelope(value: Buffer | null, contentType: string): Record<string, unknown> {
  const { essence, params } = new MIMEType(contentType);
  if (essence.startsWith('application/cloudevents-batch'))
    throw new Error(`the content type ${essence} is a batch of CloudEvents; send one event in each record`);
  if (essence !== 'application/cloudevents+json')
    throw new Error(`the content type ${essence} is not supported; use application/cloudevents+json`);
  const decoder = new TextDecoder(params.get('charset') ?? 'utf-8', { fatal: true });
  const envelope = JSON.parse(decoder.decode(value ?? undefined));
  if (typeof envelope !== 'object' || envelope === null || Array.isArray(envelope))
    throw new Error('the body of a structured-mode CloudEvent is not a JSON object');
  return envelope;
}

function parseStructuredData({ data, data_base64: base64 = null }: Record<string, unknown>): unknown {
  if (base64 === null) {
    if (data === undefined) throw new Error('the event has neither data nor data_base64');
    return data;
  }
  if (data !== undefined && data !== null) throw new Error('the event has both data and data_base64');
  if (typeof base64 !== 'string') throw new Error('the member data_base64 is not a string');
  return JSON.parse(utf8.decode(Uint8Array.fromBase64(base64)));
}

function parseStructuredEvent({ headers, value }: IncomingRecord, contentType: string): CloudEvent {
  const envelope = parseEnvelope(value, contentType);
  if (envelope.specversion !== '1.0') throw new Error('the attribute specversion is not 1.0');
  return {
    id: requireAttribute(envelope.id, 'the attribute id'),
    source: requireAttribute(envelope.source, 'the attribute source'),
    type: requireAttribute(envelope.type, 'the attribute type'),
    time: getOptionalAttribute(envelope.time),
    dataSchema: getOptionalAttribute(envelope.dataschema),
    ...selectTraceContext(headers, envelope.traceparent, envelope.tracestate),
    data: () => parseStructuredData(envelope),
  };
}

function getContentType(headers: Headers): string | undefined {
  return (
    headers['content-type'] ??
    Object.entries(headers).find(([name]) => name.toLowerCase() === 'content-type')?.[1]
  );
}

/** Decodes `record` in structured or binary mode, by its content type. Throws if it is not a CloudEvent. */
export function fromRecord(record: IncomingRecord): CloudEvent {
  const contentType = getContentType(record.headers);
  return contentType !== undefined && STRUCTURED_CONTENT_TYPE.test(contentType)
    ? parseStructuredEvent(record, contentType)
    : parseBinaryEvent(record);
}
