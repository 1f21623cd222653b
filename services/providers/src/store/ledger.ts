import type { ChargeOutcome, LedgerEntry, LedgerRepair } from '@backstitch/contracts';
import { createBatcher } from '@backstitch/messaging/batcher';
import type { SqlClient } from '@backstitch/runtime';
import type { PrismaClient } from '../generated/client.ts';

interface KeyedRequest {
  key: string;
  orderId: string;
}

/** The record of what the providers did. Each write is committed before its response is sent. */
export interface Ledger {
  /** Stores `outcome` unless `key` already has one, and returns the stored outcome. A key is charged at most once. */
  recordCharge(
    charge: KeyedRequest & { outcome: 'captured' | 'declined'; amountCents: number },
  ): Promise<{ outcome: ChargeOutcome; isFirstRequest: boolean }>;
  findChargeOutcome(lookup: { key: string }): Promise<ChargeOutcome | 'none'>;
  /** Refunds the charge of `key`. If there is none, it stores `barred`, so that a later charge has no effect. */
  recordReversal(reversal: KeyedRequest): Promise<{ refundedCents: number }>;
  /** Stores the mail unless `key` already has one, and returns whether the stored mail was refused. */
  recordMail(mail: KeyedRequest & { refused: boolean }): Promise<{ refused: boolean }>;
  getEntry(orderId: string): Promise<LedgerEntry>;
  /** Refunds every charge of the order, except one of `chargedCents`. */
  repairCharges(repair: LedgerRepair): Promise<void>;
  /**
   * Moves one charge of each order that has none under its own id to that key, so that a later reversal refunds it.
   * Returns their count.
   */
  restoreChargeKeys(): Promise<number>;
}

/** Returns the export of all ledger entries. `pageClause` is applied to each table, so that each uses its own index. */
export function createLedgerExportQuery(pageClause: string): string {
  return `
    SELECT "orderId", coalesce(charges, 0) AS charges, coalesce(refunds, 0) AS refunds,
           coalesce(cents, 0)::float8 AS "netCents", coalesce(mails, 0) AS mails, coalesce(refused, false) AS "mailRefused",
           repairs
    FROM (
      SELECT * FROM (
        SELECT "orderId",
               count(*) FILTER (WHERE outcome = 'captured')::integer AS charges,
               count(*) FILTER (WHERE outcome = 'captured' AND refunded)::integer AS refunds,
               sum("amountCents") FILTER (WHERE outcome = 'captured' AND NOT refunded) AS cents,
               json_agg(json_build_object('atMs', "repairedAtMs", 'refundedCents', "amountCents"))
                 FILTER (WHERE "repairedAtMs" IS NOT NULL) AS repairs
        FROM charges GROUP BY "orderId"
      ) AS all_orders ${pageClause}
    ) AS gateway FULL JOIN (
      SELECT * FROM (
        SELECT "orderId", count(*) FILTER (WHERE NOT refused)::integer AS mails, bool_or(refused) AS refused
        FROM mails GROUP BY "orderId"
      ) AS all_orders ${pageClause}
    ) AS mailer USING ("orderId")`;
}

/**
 * Batches concurrent requests into one call of `runStatement`, which takes them as JSON and returns the replies by
 * key.
 */
function batchByKey<Request extends { key: string }, Reply>(
  runStatement: (requests: string) => Promise<[{ replies: string }]>,
): (request: Request) => Promise<Reply> {
  return createBatcher(async (requests: Request[]) => {
    // Of several requests with one key, the first counts.
    const requestsByKey = new Map(requests.toReversed().map((request) => [request.key, request]));
    const [{ replies }] = await runStatement(JSON.stringify([...requestsByKey.values()]));
    const repliesByKey: Record<string, Reply> = JSON.parse(replies);
    return requests.map(({ key }) => repliesByKey[key] as Reply);
  }).submit;
}

export function createLedger(prisma: PrismaClient, sql: SqlClient): Ledger {
  return {
    findChargeOutcome: batchByKey(
      (requests) => sql.query`
        SELECT json_object_agg(key, coalesce((SELECT outcome::text FROM charges WHERE charges.key = requested.key), 'none'))::text AS replies
        FROM jsonb_to_recordset(${requests}::jsonb) AS requested(key text)`,
    ),

    // `key` is the primary key. On a conflict only `requests` changes, so the first outcome and amount are permanent.
    recordCharge: batchByKey(
      (requests) => sql.query`
        WITH stored AS (
          INSERT INTO charges (key, "orderId", outcome, "amountCents")
          SELECT key, "orderId", outcome, "amountCents" FROM jsonb_populate_recordset(NULL::charges, ${requests}::jsonb) ORDER BY key
          ON CONFLICT (key) DO UPDATE SET requests = charges.requests + 1
          RETURNING key, outcome, requests
        ) SELECT json_object_agg(key, json_build_object('outcome', outcome, 'isFirstRequest', requests = 1))::text AS replies FROM stored`,
    ),

    recordReversal: batchByKey(
      (requests) => sql.query`
        WITH stored AS (
          INSERT INTO charges (key, "orderId", outcome, "amountCents")
          SELECT key, "orderId", 'barred', 0 FROM jsonb_populate_recordset(NULL::charges, ${requests}::jsonb) ORDER BY key
          ON CONFLICT (key) DO UPDATE SET refunded = charges.outcome = 'captured'
          RETURNING key, "amountCents" * refunded::integer AS cents
        ) SELECT json_object_agg(key, json_build_object('refundedCents', cents))::text AS replies FROM stored`,
    ),

    recordMail: batchByKey(
      (requests) => sql.query`
        WITH stored AS (
          INSERT INTO mails (key, "orderId", refused)
          SELECT key, "orderId", refused FROM jsonb_populate_recordset(NULL::mails, ${requests}::jsonb) ORDER BY key
          ON CONFLICT (key) DO UPDATE SET refused = mails.refused
          RETURNING key, refused
        ) SELECT json_object_agg(key, json_build_object('refused', refused))::text AS replies FROM stored`,
    ),

    async getEntry(orderId) {
      const charges = await prisma.charge.findMany({ where: { orderId, outcome: 'captured' } });
      const mails = await prisma.mail.findMany({ where: { orderId } });
      const repairs = charges.flatMap(({ repairedAtMs, amountCents }) =>
        repairedAtMs === null ? [] : { atMs: Number(repairedAtMs), refundedCents: Number(amountCents) },
      );
      return {
        orderId,
        charges: charges.length,
        refunds: charges.filter(({ refunded }) => refunded).length,
        netCents: charges.reduce(
          (sum, charge) => sum + (charge.refunded ? 0 : Number(charge.amountCents)),
          0,
        ),
        mails: mails.filter(({ refused }) => !refused).length,
        mailRefused: mails.some(({ refused }) => refused),
        ...(repairs.length > 0 && { repairs }),
      };
    },

    async repairCharges({ orderId, chargedCents }) {
      const where = { orderId, outcome: 'captured', refunded: false } as const;
      const charges = await prisma.charge.findMany({ where, orderBy: { key: 'asc' } });
      // A later reversal finds the charge under the order's own key or, with Stripe, that of the oldest intent.
      const candidates = charges.filter(({ amountCents }) => Number(amountCents) === chargedCents);
      const kept = candidates.find(({ key }) => key === orderId) ?? candidates[0];
      const keys = charges.filter((charge) => charge !== kept).map(({ key }) => key);
      await prisma.charge.updateMany({
        where: { key: { in: keys }, refunded: false },
        data: { refunded: true, repairedAtMs: Date.now() },
      });
    },

    // The key of a Stripe charge is its intent's id, which must stay.
    restoreChargeKeys: () => prisma.$executeRaw`
      UPDATE charges SET key = "orderId"::text WHERE key IN (
        SELECT min(key) FROM charges AS charge
        WHERE outcome = 'captured' AND NOT refunded AND NOT starts_with(key, 'pi_')
          AND NOT EXISTS (SELECT FROM charges WHERE key = charge."orderId"::text)
        GROUP BY "orderId")`,
  };
}
