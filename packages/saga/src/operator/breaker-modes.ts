import { startPeriodicTask } from '@backstitch/messaging';
import type { BreakerMode, Dependency } from '@backstitch/resilience';
import type { Service } from '@backstitch/runtime';

/** Stores `mode` for the breaker of `dependency`, and applies it to this replica. */
export type SetBreakerMode = (dependency: Dependency, mode: BreakerMode) => Promise<void>;

const POLL_INTERVAL_MS = 1_000;

/**
 * Applies the stored breaker modes to `dependencies` before it resolves, and then every `POLL_INTERVAL_MS`. A forced
 * mode thus holds on every replica and through restarts, and a call reads only memory. While the database is
 * unavailable, each breaker keeps its mode.
 */
export async function syncBreakerModes(
  { database: { sql }, log, onStop }: Service,
  dependencies: Dependency[],
): Promise<SetBreakerMode> {
  let writeCount = 0;

  async function applyStoredModes(): Promise<undefined> {
    const writeCountBeforeRead = writeCount;
    const rows = await sql.query<
      { name: string; mode: BreakerMode }[]
    >`SELECT name, mode FROM saga.breaker_modes`;
    // `rows` may be older than a write that ended during the read.
    if (writeCount !== writeCountBeforeRead) return;
    for (const dependency of dependencies)
      dependency.force(rows.find(({ name }) => name === dependency.name)?.mode ?? 'auto');
  }

  if (dependencies.length > 0) {
    await applyStoredModes();
    const logError = (error: unknown): void =>
      log.debug({ cause: String(error) }, 'cannot read the breaker modes');
    onStop(startPeriodicTask(POLL_INTERVAL_MS, applyStoredModes, logError).stop);
  }

  return async (dependency, mode) => {
    await sql.execute`
      INSERT INTO saga.breaker_modes VALUES (${dependency.name}::text, ${mode}::text)
      ON CONFLICT (name) DO UPDATE SET mode = excluded.mode`;
    writeCount++;
    dependency.force(mode);
  };
}
