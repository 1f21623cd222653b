import { hash } from 'node:crypto';
import { type ParticipantName, redactedLogFields } from '@backstitch/contracts';
import type { DeadLetterRecord } from '@backstitch/operator-api';

const MAX_PAYLOAD_LENGTH = 10_000;
/** Matches in the text, not in parsed JSON, because a dead letter may be truncated or malformed. */
const SECRET_FIELD_PATTERN = new RegExp(
  String.raw`("(?:${redactedLogFields.join('|')})"\s*:\s*)"(?:[^"\\]|\\.)*"?`,
  'g',
);

/**
 * Converts the id under which `service` stores a dead letter to the id that the console lists, and back: XOR is its own
 * inverse. The stored id is a hash of the record, so every service that stores that record has the same one.
 */
export function convertDeadLetterId(service: ParticipantName, id: string): string {
  const mask = BigInt(`0x${hash('sha256', service).slice(0, id.length)}`);
  return (BigInt(`0x${id}`) ^ mask).toString(16).padStart(id.length, '0');
}

/** A record as a service returns it. `valueBase64` is absent if it has no value. */
export interface StoredRecord {
  headers: Record<string, string>;
  valueBase64?: string;
}

/** Decodes the value of a record for display, and masks the payment token in it. */
export function toRecordView({ headers, valueBase64 }: StoredRecord): DeadLetterRecord {
  if (valueBase64 === undefined) return { headers, payload: null, sizeBytes: 0 };
  const value = Buffer.from(valueBase64, 'base64');
  const payload = value.toString().slice(0, MAX_PAYLOAD_LENGTH).replace(SECRET_FIELD_PATTERN, '$1"[masked]"');
  return { headers, payload, sizeBytes: value.length };
}
