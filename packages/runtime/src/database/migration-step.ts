import { z } from 'zod';
import { logVariables, readConfig } from '../config.ts';
import { createLogger } from '../telemetry/log.ts';
import { type Database, databaseVariables, openDatabase } from './database.ts';
import { applyMigrations } from './migrations.ts';

/** The options of `runMigrationStep`. */
export interface MigrationStep {
  name: string;
  migrationsDirectory: URL;
  /** Migrates the tables that are not in the service's Prisma schema. */
  afterMigrations?(database: Database): Promise<void>;
}

/**
 * Applies the migrations of `step` to the database of DATABASE_URL, as a standalone program. Unlike `startService`
 * it does not wait for the database: on any failure it logs the cause and sets the exit code to 1.
 */
export async function runMigrationStep(step: MigrationStep): Promise<void> {
  const config = readConfig(z.object({ ...logVariables, ...databaseVariables }));
  const log = createLogger(step.name, config.LOG_LEVEL);
  const database = openDatabase(config);
  try {
    await applyMigrations(config.DATABASE_URL, step.migrationsDirectory);
    await step.afterMigrations?.(database);
    log.info('migrated');
  } catch (error) {
    log.fatal({ cause: String(error) }, 'could not migrate the database of DATABASE_URL');
    process.exitCode = 1;
  } finally {
    await database.close();
  }
}
