import { setTimeout as sleep } from 'node:timers/promises';
import { orderSaga } from '@backstitch/contracts';
import type { Offsets } from '@backstitch/messaging';
import { fromRecord } from '@backstitch/messaging/cloud-event';
import { getTopics } from '@backstitch/saga/definition';
import { dumpDatabase, restoreDatabase } from '@backstitch/stack/native/backup';
import { listProcesses } from '../perform.ts';
import { describeStep, type RestoreResult, type RestoreStep } from '../step.ts';
import { countRecordsBetween, type DataLossContext, WAIT_TIMEOUT_MS } from './context.ts';
import { deleteTopicRecords } from './deletion.ts';

export interface LoadedDump extends Omit<RestoreResult, 'wasReconciled'> {
  dumpStartedAtMs: number;
  loadedAtMs: number;
  /** The recovery id in the dump. The service stores a new one when it notices the restore. */
  recoveryId: string;
}

interface RecoveryRow {
  phase: string;
  recoveryId: string;
}

const RECOVERY_QUERY = 'SELECT phase, recovery_id AS "recoveryId" FROM messaging.recovery';
const OUTBOX_ROW_COUNT_QUERY = 'SELECT count(*) FROM messaging.outbox';

/** Dumps the database of `step.target`, lets the service commit more events for `step.forMs`, and loads the dump back. */
export async function loadOlderDump(context: DataLossContext, step: RestoreStep): Promise<LoadedDump> {
  const { stack, kafka, onProgress, signal } = context;
  const { target, forMs, isKilled, deletesOwnTopic } = step;
  const databaseUrl = stack.getDatabaseUrl(target);
  const topic = orderSaga.participants[target].topic;

  // Otherwise an earlier deletion would fall after this backup, and block the recovery.
  await context.waitUntilPastDeletions(target, getTopics(orderSaga));
  const { recoveryId } = await context.waitUntil('the recovery state', async () => {
    const [row] = await context.queryRows<RecoveryRow>(target, RECOVERY_QUERY);
    return row ?? false;
  });
  onProgress(`dump ${target}`);
  const dumpStartedAtMs = Date.now();
  const dump = await context.waitUntil(`pg_dump of ${target}`, () => dumpDatabase(databaseUrl));
  const dumpedRowCount = await context.queryCount(target, OUTBOX_ROW_COUNT_QUERY);
  const dumpedOffsets = await context.waitUntil('Kafka', () => kafka.fetchEndOffsets([topic]));
  await sleep(forMs, undefined, { signal });
  const hits = await context.waitUntil(`a new event of ${target}`, async () => {
    const rowCount = await context.queryCount(target, OUTBOX_ROW_COUNT_QUERY);
    return rowCount > dumpedRowCount && rowCount - dumpedRowCount;
  });

  onProgress(describeStep(step));
  if (deletesOwnTopic) await deleteTopicRecords(context, topic);
  const startOffsets: Offsets = deletesOwnTopic
    ? await context.waitUntil('Kafka', () => kafka.fetchStartOffsets([topic]))
    : new Map();
  const killedProcesses = isKilled
    ? (await listProcesses(stack)).filter(({ name, state }) => name === target && state === 'running')
    : [];
  if (isKilled) await stack.kill(target);
  await context.waitUntil(`pg_restore of ${target}`, () => restoreDatabase(databaseUrl, dump));
  const loadedAtMs = Date.now();
  if (isKilled) await stack.start(target);
  return {
    hits,
    killedProcessCount: killedProcesses.length,
    deletedRecordCount: countRecordsBetween(dumpedOffsets, startOffsets),
    dumpStartedAtMs,
    loadedAtMs,
    recoveryId,
  };
}

/** Returns the type and order id of each record on Order's topic, as `TYPE ID`. */
async function readOrderEvents({ kafka, signal }: DataLossContext): Promise<Set<string>> {
  const topic = orderSaga.participants.order.topic;
  const events = new Set<string>();
  await kafka.readRange({
    topic,
    offsets: { from: await kafka.fetchStartOffsets([topic]), to: await kafka.fetchEndOffsets([topic]) },
    signal: AbortSignal.any([signal, AbortSignal.timeout(WAIT_TIMEOUT_MS)]),
    async onBatch(records) {
      for (const record of records) events.add(`${fromRecord(record).type} ${record.key}`);
    },
  });
  return events;
}

/** Waits until `step.target` has noticed the restore and is current again. Runs `saga reconcile` if it is blocked. */
export async function waitUntilRecovered(
  context: DataLossContext,
  step: RestoreStep,
  { dumpStartedAtMs, loadedAtMs, recoveryId, ...result }: LoadedDump,
): Promise<RestoreResult> {
  const { client, onProgress, orderRestores } = context;
  const { target } = step;
  let wasReconciled = false;
  await context.waitUntil(`${target} to recover from its restore`, async () => {
    const [row] = await context.queryRows<RecoveryRow>(target, RECOVERY_QUERY);
    if (row === undefined || row.recoveryId === recoveryId) return false;
    if (row.phase === 'blocked') {
      if (!wasReconciled) onProgress(`${target} is blocked. Running \`saga reconcile\`...`);
      wasReconciled = true;
      const { changeCount, unresolvedCount } = await client.reconcileServices();
      onProgress(
        `\`saga reconcile\` made ${changeCount} changes; ${unresolvedCount} findings are unresolved`,
      );
    }
    return row.phase === 'current';
  });
  onProgress(`${target} has recovered`);

  if (target === 'order') {
    const publishedEvents = await context.waitUntil("Order's topic", () => readOrderEvents(context));
    const sql = 'SELECT "orderId" AS id FROM orders WHERE email IS NULL';
    const rows = await context.queryRows<{ id: string }>('order', sql);
    const idsWithoutAddress = rows.map(({ id }) => id);
    orderRestores.push({ dumpStartedAtMs, loadedAtMs, publishedEvents, idsWithoutAddress });
  }
  return { ...result, wasReconciled };
}
