import { createBatcher, startPeriodicTask } from '@backstitch/messaging';
import type { Service, SqlClient } from '@backstitch/runtime';
import { lockUnsettledIntents, saveIntent } from '../store/intents.ts';
import { deleteExpiredReplies } from './idempotency.ts';
import { type Change, type Intent, settleIntent } from './intent.ts';
import { findMetadataOrderId } from './intent-id.ts';
import type { SendWebhook } from './webhook-sender.ts';
import { type Reply, toEventObject } from './wire-format.ts';

export interface AccountTransaction {
  tx: SqlClient;
  nowMs: number;
  /** Stores `change`, and returns its intent. Its webhook is sent after the commit. */
  applyChange(change: Change): Promise<Intent>;
}

type Work<Result> = (transaction: AccountTransaction) => Promise<Result>;

/** The state of the simulated Stripe account. */
export interface Account {
  sql: SqlClient;
  keyTtlMs: number;
  /** Transactions run one at a time. */
  runTransaction<Result>(work: Work<Result>): Promise<Result>;
  /** Runs `work` in a transaction that concurrent requests share. Those with the same `objectKey` run one at a time. */
  runRequest(objectKey: string, work: Work<Reply>): Promise<Reply>;
}

const SETTLEMENT_INTERVAL_MS = 250;
const CLEANUP_INTERVAL_MS = 3_600_000;

/** Returns the account, and runs its delayed changes until `service` stops. */
export function startAccount(
  service: Service,
  keyTtlMs: number,
  sendWebhook: SendWebhook | undefined,
): Account {
  const { database, log } = service;
  /** While this is false, the settlement task makes no query. */
  let mayHaveUnsettled = true;

  const runTransaction: Account['runTransaction'] = async (work) => {
    const nowMs = Date.now();
    const changes: Change[] = [];
    const result = await database.transaction((tx) =>
      work({
        tx,
        nowMs,
        async applyChange(change) {
          await saveIntent(tx, change.intent);
          changes.push(change);
          return change.intent;
        },
      }),
    );
    for (const { intent, eventType } of changes) {
      mayHaveUnsettled ||= intent.dueAtMs !== null;
      if (eventType)
        sendWebhook?.(toEventObject(eventType, intent, nowMs), findMetadataOrderId(intent.metadata));
    }
    return result;
  };

  const requestBatcher = createBatcher((requests: { objectKey: string; work: Work<Reply> }[]) =>
    runTransaction((transaction) => {
      const latestByKey = new Map<string, Promise<Reply | Error>>();
      const replies = requests.map(({ objectKey, work }) => {
        // A rejection comes before any write, and an error of PostgreSQL also fails the commit.
        const reply = Promise.resolve(latestByKey.get(objectKey))
          .then(() => work(transaction))
          .catch((error: Error) => error);
        latestByKey.set(objectKey, reply);
        return reply;
      });
      return Promise.all(replies);
    }),
  );

  async function settleDueIntents(): Promise<undefined> {
    if (!mayHaveUnsettled) return;
    mayHaveUnsettled = false;
    await runTransaction(async ({ tx, nowMs, applyChange }) => {
      for (const intent of await lockUnsettledIntents(tx)) {
        mayHaveUnsettled = true;
        if ((intent.dueAtMs ?? 0) <= nowMs) await applyChange(settleIntent(intent, nowMs));
      }
    });
  }

  const settlement = startPeriodicTask(SETTLEMENT_INTERVAL_MS, settleDueIntents, (error) => {
    mayHaveUnsettled = true;
    log.debug({ err: error }, 'settling intents failed');
  });
  const cleanup = startPeriodicTask(
    CLEANUP_INTERVAL_MS,
    async () => void (await deleteExpiredReplies(database.sql, Date.now() - keyTtlMs)),
    (error) => log.warn({ err: error }, 'deleting expired idempotency keys failed'),
  );
  service.onStop(() => Promise.all([settlement.stop(), cleanup.stop()]));
  return {
    sql: database.sql,
    keyTtlMs,
    runTransaction,
    runRequest: (objectKey, work) => requestBatcher.submit({ objectKey, work }),
  };
}
