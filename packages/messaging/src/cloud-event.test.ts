import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fromRecord, toRecord } from './cloud-event.ts';

const TRACEPARENT = '00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01';

function createBinaryRecord(draft = {}, headers = {}) {
  const event = { topic: 'orders', key: 'order-1', type: 'order.placed', data: {}, ...draft };
  const record = toRecord(event, 'id-1', 'order', '2027-01-01T00:00:00.000Z');
  return { value: Buffer.from(record.value), headers: { ...record.headers, ...headers } };
}

it('decodes every event that it encodes', async () => {
  const attributes = { type: 'order.placed', dataSchema: 'urn:test:1', traceparent: TRACEPARENT };
  await fc.assert(
    fc.property(fc.jsonValue({ stringUnit: 'binary' }), (data) => {
      const event = fromRecord(createBinaryRecord({ ...attributes, data }));
      expect(event).toMatchObject({
        id: 'id-1',
        source: 'order',
        time: '2027-01-01T00:00:00.000Z',
        ...attributes,
      });
      expect(JSON.stringify(event.data())).toBe(JSON.stringify(data));
    }),
    { seed: 1 },
  );
});

it.each([
  ['ce_specversion', '0.3'],
  ['ce_id', undefined],
  ['ce_id', 'x'.repeat(256)],
  ['ce_source', ''],
  ['ce_type', 'a\0b'],
])('names the invalid header %s', (name, value) => {
  expect(() => fromRecord(createBinaryRecord({}, { [name]: value }))).toThrow(name);
});

it('drops a trace context that could not be stored, and keeps the event', () => {
  expect(fromRecord(createBinaryRecord({}, { traceparent: '\0' }))).toMatchObject({
    id: 'id-1',
    traceparent: undefined,
  });
});

it.each([
  ['missing', null],
  ['truncated', Buffer.from('{"a":')],
  ['not UTF-8', Buffer.from([0x22, 0xff, 0x22])],
])('throws for a body that is %s only when data is called', (_, value) => {
  const event = fromRecord({ ...createBinaryRecord(), value });
  expect(event.data).toThrow();
});

it('writes no invalid trace context', () => {
  const { headers } = createBinaryRecord({ traceparent: '00-ab-cd-01', tracestate: 'a=1' });
  expect(headers).not.toHaveProperty('traceparent');
  expect(headers).not.toHaveProperty('tracestate');
});

it('prefers the trace headers to the extension attributes, and never mixes the two', () => {
  const extension = { ce_traceparent: TRACEPARENT.replace('b7ad', 'aaaa'), ce_tracestate: 'a=1' };
  expect(fromRecord(createBinaryRecord({}, extension))).toMatchObject({
    traceparent: extension.ce_traceparent,
    tracestate: 'a=1',
  });
  expect(fromRecord(createBinaryRecord({ traceparent: TRACEPARENT }, extension))).toMatchObject({
    traceparent: TRACEPARENT,
    tracestate: undefined,
  });
});

describe('structured mode', () => {
  const attributes = { id: 'id-1', source: 'shop', type: 'note', time: '2027-01-01T00:00:00Z' };
  const data = { text: 'café' };

  function createStructuredRecord(members, contentType = 'application/cloudevents+json', encoding = 'utf8') {
    const envelope = { specversion: '1.0', ...attributes, data, ...members };
    return {
      headers: { 'content-type': contentType },
      value: Buffer.from(JSON.stringify(envelope), encoding),
    };
  }

  it.each([
    ['application/cloudevents+json', 'utf8'],
    ['Application/CloudEvents+JSON; charset=UTF-8', 'utf8'],
    ['application/cloudevents+json;Charset="iso-8859-1"', 'latin1'],
  ])('reads the content type %s', (contentType, encoding) => {
    const traceContext = { traceparent: TRACEPARENT, tracestate: 'a=1' };
    const event = fromRecord(
      createStructuredRecord({ dataschema: 'urn:test:1', ...traceContext }, contentType, encoding),
    );
    expect(event).toMatchObject({ ...attributes, dataSchema: 'urn:test:1', ...traceContext });
    expect(event.data()).toEqual(data);
  });

  it('reads data_base64, and treats null as an absent attribute', () => {
    const base64 = Buffer.from(JSON.stringify(data)).toString('base64');
    const event = fromRecord(createStructuredRecord({ data: undefined, data_base64: base64, time: null }));
    expect(event.data()).toEqual(data);
    expect(event.time).toBeUndefined();
  });

  it('ignores ce_ headers, and finds the content type header in any letter case', () => {
    const headers = { 'Content-Type': 'application/cloudevents+json', ce_specversion: '1.0', ce_id: 'other' };
    expect(fromRecord({ ...createStructuredRecord(), headers }).id).toBe('id-1');
  });

  it.each([
    [{}, 'application/cloudevents-batch+json', 'is a batch of CloudEvents'],
    [{}, 'application/cloudevents+avro', 'application/cloudevents+avro is not supported'],
    [{}, 'application/cloudevents+json; charset=unknown', '"unknown" encoding'],
    [{ specversion: '0.3' }, undefined, 'attribute specversion'],
    [{ id: 7 }, undefined, 'attribute id'],
    [{ source: '\ud800' }, undefined, 'attribute source'],
    [{ type: undefined }, undefined, 'attribute type'],
    [{ data: undefined }, undefined, 'neither data nor data_base64'],
    [{ data_base64: 'e30=' }, undefined, 'both data and data_base64'],
    [{ data: undefined, data_base64: 'e3!0' }, undefined, 'base64'],
  ])('rejects %j as %s, and names the cause', (members, contentType, cause) => {
    expect(() => fromRecord(createStructuredRecord(members, contentType)).data()).toThrow(cause);
  });

  it.each(['null', '[]', '1'])('rejects the body %s', (body) => {
    expect(() => fromRecord({ ...createStructuredRecord(), value: Buffer.from(body) })).toThrow(
      'not a JSON object',
    );
  });
});
