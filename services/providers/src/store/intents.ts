import type { SqlClient } from '@backstitch/runtime';
import type { Intent } from '../stripe/intent.ts';
import { findMetadataOrderId } from '../stripe/intent-id.ts';

/** Selects a page of intents, newest first. */
export interface IntentQuery {
  limit: number;
  /** The id of the last intent of the previous page. */
  afterId?: string | undefined;
  fromMs?: number | undefined;
  toMs?: number | undefined;
  /** Selects only the intents with a refund that failed at or after this time. */
  refundFailedSinceMs?: number | undefined;
}

type Row = { state: string; repairedAtMs: number | null };

/** An id comes from a request, and PostgreSQL rejects text with a NUL. */
const ID_PATTERN = /^\w+$/;
const SELECT_INTENTS = `
  SELECT state::text, (SELECT "repairedAtMs"::float8 FROM charges WHERE key = intents.id) AS "repairedAtMs" FROM intents`;

/** A repair refunds a charge in the ledger, which the API shows as a refund that was made by hand. */
function toIntent({ state, repairedAtMs }: Row): Intent {
  const intent: Intent = JSON.parse(state);
  const id = `${intent.id.replace('pi_', 're_')}repair`;
  if (repairedAtMs === null || intent.refunds.some((refund) => refund.id === id)) return intent;
  return {
    ...intent,
    refunds: [{ id, status: 'succeeded', createdAtMs: repairedAtMs, metadata: {} }, ...intent.refunds],
  };
}

async function selectIntents(sql: SqlClient, clauses: string, ...values: unknown[]): Promise<Intent[]> {
  return (await sql.queryText<Row[]>(`${SELECT_INTENTS} ${clauses}`, ...values)).map(toIntent);
}

export async function findIntent(sql: SqlClient, id: string): Promise<Intent | undefined> {
  return ID_PATTERN.test(id) ? (await selectIntents(sql, 'WHERE id = $1', id))[0] : undefined;
}

export async function lockIntent(tx: SqlClient, id: string): Promise<Intent | undefined> {
  return ID_PATTERN.test(id) ? (await selectIntents(tx, 'WHERE id = $1 FOR UPDATE', id))[0] : undefined;
}

export function lockOrderIntents(tx: SqlClient, orderId: string): Promise<Intent[]> {
  return selectIntents(tx, 'WHERE "orderId" = $1::uuid ORDER BY id FOR UPDATE', orderId);
}

/** Locks the intents that have a `dueAtMs`, whether or not it has passed. */
export function lockUnsettledIntents(tx: SqlClient): Promise<Intent[]> {
  return selectIntents(tx, 'WHERE "dueAtMs" IS NOT NULL ORDER BY "dueAtMs" LIMIT 500 FOR UPDATE');
}

export function listIntents(sql: SqlClient, query: IntentQuery): Promise<Intent[]> {
  const { limit, afterId, fromMs = 0, toMs = Number.MAX_SAFE_INTEGER, refundFailedSinceMs } = query;
  const values: unknown[] = [limit, fromMs, toMs];
  const conditions = ['"createdAtMs" BETWEEN $2::bigint AND $3::bigint'];
  if (afterId !== undefined)
    conditions.push(
      `("createdAtMs", sequence) < (SELECT "createdAtMs", sequence FROM intents WHERE id = $${values.push(afterId)})`,
    );
  if (refundFailedSinceMs !== undefined)
    conditions.push(`"refundFailedAtMs" >= $${values.push(refundFailedSinceMs)}::bigint`);
  const clauses = `WHERE ${conditions.join(' AND ')} ORDER BY "createdAtMs" DESC, sequence DESC LIMIT $1::integer`;
  return selectIntents(sql, clauses, ...values);
}

/** Stores `intent` and, if it has succeeded for an order, its charge in the ledger that both gateways share. */
export async function saveIntent(tx: SqlClient, intent: Intent): Promise<void> {
  const { id, amount, createdAtMs, dueAtMs, refundFailedAtMs } = intent;
  const orderId = findMetadataOrderId(intent.metadata) ?? null;
  await tx.execute`
    INSERT INTO intents (id, "orderId", "createdAtMs", "dueAtMs", "refundFailedAtMs", state)
    VALUES (${id}, ${orderId}::uuid, ${createdAtMs}::bigint, ${dueAtMs}::bigint, ${refundFailedAtMs}::bigint, ${JSON.stringify(intent)}::jsonb)
    ON CONFLICT (id) DO UPDATE
    SET "dueAtMs" = excluded."dueAtMs", "refundFailedAtMs" = excluded."refundFailedAtMs", state = excluded.state`;
  if (orderId === null || intent.status !== 'succeeded') return;
  const isRefunded = intent.refunds.some(({ status }) => status === 'succeeded');
  await tx.execute`
    INSERT INTO charges (key, "orderId", outcome, "amountCents", refunded)
    VALUES (${id}, ${orderId}::uuid, 'captured', ${amount}::bigint, ${isRefunded}::boolean)
    ON CONFLICT (key) DO UPDATE SET refunded = excluded.refunded`;
}
