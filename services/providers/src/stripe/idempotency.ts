import { hash } from 'node:crypto';
import type { SqlClient } from '@backstitch/runtime';
import type { Request } from 'express';
import { type Reply, RequestRejection } from './wire-format.ts';

/**
 * Returns the stored reply of the request's idempotency key, whatever its status, or else runs `execute` and stores its
 * reply. A key is forgotten after `keyTtlMs`, and the same request is then executed again.
 */
export async function executeOnce(
  tx: SqlClient,
  request: Request,
  { nowMs, keyTtlMs }: { nowMs: number; keyTtlMs: number },
  execute: () => Promise<Reply>,
): Promise<Reply> {
  const key = request.get('Idempotency-Key');
  if (key === undefined) return execute();
  const fingerprint = hash('sha256', JSON.stringify([request.originalUrl, request.body ?? {}]));
  const [stored] = await tx.query<{ fingerprint: string; reply: string }[]>`
    SELECT fingerprint, reply::text FROM idempotent_replies WHERE key = ${key} AND "createdAtMs" > ${nowMs - keyTtlMs}::bigint`;
  if (stored?.fingerprint === fingerprint) return { ...JSON.parse(stored.reply), isReplay: true };
  if (stored !== undefined) {
    const message =
      'Keys for idempotent requests can only be used with the same parameters they were first used with.';
    throw new RequestRejection(400, message, { type: 'idempotency_error' });
  }

  const reply = await execute();
  await tx.execute`
    INSERT INTO idempotent_replies (key, fingerprint, reply, "createdAtMs")
    VALUES (${key}, ${fingerprint}, ${JSON.stringify(reply)}::jsonb, ${nowMs}::bigint)
    ON CONFLICT (key) DO UPDATE
    SET fingerprint = excluded.fingerprint, reply = excluded.reply, "createdAtMs" = excluded."createdAtMs"`;
  return reply;
}

export async function deleteExpiredReplies(sql: SqlClient, expiredAtMs: number): Promise<void> {
  await sql.execute`DELETE FROM idempotent_replies WHERE "createdAtMs" <= ${expiredAtMs}::bigint`;
}
