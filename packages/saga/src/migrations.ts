import { migrateMessaging } from '@backstitch/messaging';
import { type Database, runMigrationStep } from '@backstitch/runtime';

/** Creates or upgrades the schemas `messaging` and `saga`, which every participant has. Concurrent calls are serialized. */
export async function migrateParticipantSchemas({ migrationTransaction }: Database): Promise<void> {
  await migrateMessaging(migrationTransaction);
  await migrationTransaction(async (sql) => {
    await sql.execute`SELECT pg_advisory_xact_lock(hashtext('saga.migrations'))`;
    await sql.execute`CREATE SCHEMA IF NOT EXISTS saga`;
    await sql.execute`CREATE TABLE IF NOT EXISTS saga.breaker_modes (name text PRIMARY KEY, mode text NOT NULL)`;
  });
}

/**
 * Applies the migrations in `migrationsDirectory`, and then those of `migrateParticipantSchemas`, to the database of
 * DATABASE_URL. On a failure it logs the cause as the service `name`, and sets the exit code to 1.
 */
export function runParticipantMigrations(name: string, migrationsDirectory: URL): Promise<void> {
  return runMigrationStep({ name, migrationsDirectory, afterMigrations: migrateParticipantSchemas });
}
