import type { OutgoingRecord } from '../transport.ts';

/** Keeps a request, including its header, under 1,000,000 bytes. Some brokers close the connection at 1 MB. */
const MAX_RECORD_BYTES_PER_REQUEST = 990_000;
/** A record's own fields, and those of its topic, partition and batch if it is the only record in them. */
const RECORD_OVERHEAD_BYTES = 110;
const HEADER_OVERHEAD_BYTES = 10;
const MAX_UTF8_BYTES_PER_CODE_UNIT = 3;

type MeasureField = (field: string | Buffer) => number;

/** Returns an upper bound that does not require reading `field`. */
function estimateFieldBytes(field: string | Buffer): number {
  return field.length * MAX_UTF8_BYTES_PER_CODE_UNIT;
}

function measureRecord({ topic, key, value, headers }: OutgoingRecord, measure: MeasureField): number {
  let byteCount = RECORD_OVERHEAD_BYTES + topic.length + measure(key ?? '') + measure(value ?? '');
  for (const name in headers)
    byteCount += HEADER_OVERHEAD_BYTES + measure(name) + measure(headers[name] ?? '');
  return byteCount;
}

/** Splits `records`, in order, into chunks that each fit one request. A record that is too large is alone in its chunk. */
export function splitByRequestSize(records: OutgoingRecord[]): OutgoingRecord[][] {
  const maxByteCount = records.reduce((sum, record) => sum + measureRecord(record, estimateFieldBytes), 0);
  if (maxByteCount <= MAX_RECORD_BYTES_PER_REQUEST) return [records];

  const chunks: OutgoingRecord[][] = [];
  let freeBytes = 0;
  for (const record of records) {
    const byteCount = measureRecord(record, Buffer.byteLength);
    if (byteCount > freeBytes) {
      chunks.push([]);
      freeBytes = MAX_RECORD_BYTES_PER_REQUEST;
    }
    chunks.at(-1)?.push(record);
    freeBytes -= byteCount;
  }
  return chunks;
}
