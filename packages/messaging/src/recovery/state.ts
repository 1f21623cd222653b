import type { SqlExecutor } from '../database/sql-client.ts';

/**
 * - `current`: the database holds every decision.
 * - `rebuilding`: it was restored, and the service's own events are being applied to it.
 * - `blocked`: Kafka no longer holds all that the database lacks, so an operator has to supply the missing data.
 * - `catching_up`: the inputs since the backup are being consumed again.
 */
export type RecoveryPhase = 'current' | 'rebuilding' | 'blocked' | 'catching_up';

/** The progress of the recovery from a database restore. */
export interface RecoveryStatus {
  /** `loading` stands for a database whose recovery state cannot be read, as while a dump is being loaded. */
  phase: RecoveryPhase | 'loading';
  /**
   * While `blocked`, the records that Kafka lacks. While `current`, the data that the last recovery could not restore.
   */
  losses: string[];
}

/** The columns of the one row of `messaging.recovery`. */
export interface RecoveryProgress {
  phase: RecoveryPhase;
  /** New for each restore. */
  recoveryId: string;
  /** The end offsets of the input topics at the rebuild, by `topic/partition`. */
  horizon: Record<string, number>;
  /** Descriptions of the data that the last recovery could not restore. */
  losses: string[];
}

/** The row of `messaging.recovery`, with the fields that detect a restore. */
export interface RecoveryState extends RecoveryProgress {
  /** Changes with each write of the row, each restore and each start of the server. */
  version: string;
  /** True if the row's signature does not match, which means that a dump was loaded or the database was cloned. */
  isCopy: boolean;
  /** The database has data from a release that stored no checkpoints. */
  isUpgraded: boolean;
}

/** Thrown by a transaction that finds another `version` than the one that was verified. */
export class StaleStateError extends Error {
  override readonly name = 'StaleStateError';
}

// A dump preserves a row's columns but not its `xmin`. `signature` stores the original `xmin` and the database's OID,
// so a mismatch identifies a copy without querying Kafka.
/** Returns the recovery state, or undefined if its row is missing, as while a dump is being loaded. */
export async function readRecoveryState(sql: SqlExecutor): Promise<RecoveryState | undefined> {
  const [row] = await sql.query<{ state: string }[]>`
    SELECT json_build_object(
      'phase', phase, 'recoveryId', recovery_id, 'horizon', horizon, 'losses', losses, 'isUpgraded', is_upgraded,
      'version', messaging.get_version(xmin), 'isCopy', signature <> messaging.get_signature(xmin)
    )::text AS state
    FROM messaging.recovery`;
  return row && JSON.parse(row.state);
}

/** Throws unless the row has `version`. The table then stays locked against a restore until `sql` ends. */
export async function assertVersion(sql: SqlExecutor, version: string): Promise<void> {
  const [row] = await sql.query<{ version: string }[]>`
    SELECT messaging.get_version(xmin) AS version FROM messaging.recovery`;
  if (row?.version !== version)
    throw new StaleStateError(`The recovery state is no longer at version ${version}`);
}

/** Applies `changes` to `state`. Throws if the row is no longer at `state.version`, as after a concurrent update. */
export async function updateRecoveryState(
  sql: SqlExecutor,
  state: RecoveryState,
  changes: Partial<RecoveryProgress>,
): Promise<void> {
  const { phase, recoveryId, horizon, losses, version } = { ...state, ...changes };
  const rowCount = await sql.execute`
    UPDATE messaging.recovery
    SET phase = ${phase}, recovery_id = ${recoveryId}::uuid, horizon = ${JSON.stringify(horizon)}::jsonb,
        losses = ${JSON.stringify(losses)}::jsonb, signature = messaging.get_signature(pg_current_xact_id()::xid)
    WHERE messaging.get_version(xmin) = ${version}`;
  if (rowCount === 0) throw new StaleStateError(`The recovery state is no longer at version ${version}`);
}

/** Returns whether a dump is still being loaded. Its primary keys are created only after all of its rows. */
export async function isDumpLoading(sql: SqlExecutor): Promise<boolean> {
  const [{ isLoading }] = await sql.query<[{ isLoading: boolean }]>`
    SELECT to_regclass('messaging.recovery_pkey') IS NULL OR EXISTS (
      SELECT FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'pg_restore'
    ) AS "isLoading"`;
  return isLoading;
}
