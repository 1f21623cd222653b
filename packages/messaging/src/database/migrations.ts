import { adaptTransaction, type SqlDriver } from './driver.ts';
import type { RunTransaction } from './sql-client.ts';

/** A queue's table is mostly dead tuples, so it is vacuumed by their count rather than their ratio. */
const QUEUE_VACUUM = 'autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000';

/** Append only: the version of a statement is its index plus one. */
const STATEMENTS = [
  // One row holds all events of a transaction, so a batch costs one insert.
  `CREATE TABLE messaging.outbox (
     id uuid PRIMARY KEY,
     events text NOT NULL,
     event_count integer NOT NULL,
     created_at timestamptz NOT NULL,
     send_after timestamptz NOT NULL,
     sent_at timestamptz
   ) WITH (${QUEUE_VACUUM})`,
  // The default compression would cost more than the rest of the insert.
  'ALTER TABLE messaging.outbox ALTER events SET STORAGE EXTERNAL',
  'CREATE INDEX outbox_unsent ON messaging.outbox (send_after) WHERE sent_at IS NULL',
  'CREATE INDEX outbox_sent ON messaging.outbox (sent_at) WHERE sent_at IS NOT NULL',
  `CREATE TABLE messaging.inbox (
     id text COLLATE "C" PRIMARY KEY,
     received_at timestamptz NOT NULL DEFAULT now()
   )`,
  'CREATE INDEX inbox_received ON messaging.inbox (received_at)',
  `CREATE TABLE messaging.jobs (
     key text COLLATE "C",
     kind text COLLATE "C",
     payload jsonb NOT NULL,
     traceparent text,
     failures integer NOT NULL DEFAULT 0,
     last_error text,
     created_at timestamptz NOT NULL DEFAULT now(),
     run_at timestamptz NOT NULL,
     lease uuid,
     PRIMARY KEY (key, kind)
   ) WITH (${QUEUE_VACUUM})`,
  'CREATE INDEX jobs_due ON messaging.jobs (run_at)',
  `CREATE TABLE messaging.dead_letters (
     id text PRIMARY KEY,
     cause text NOT NULL,
     topic text NOT NULL,
     key text,
     type text,
     record text NOT NULL,
     error text NOT NULL,
     attempts integer NOT NULL DEFAULT 0,
     parked_at timestamptz NOT NULL DEFAULT now(),
     retry_at timestamptz
   )`,
  'CREATE INDEX dead_letters_due ON messaging.dead_letters (retry_at)',
  `CREATE TABLE messaging.suspects (
     id text PRIMARY KEY,
     first_seen_at timestamptz NOT NULL DEFAULT now()
   )`,
  // LZ4 compression costs less than writing the bytes that it saves. PostgreSQL can be built without it.
  `DO $$ BEGIN
     ALTER TABLE messaging.outbox ALTER events SET COMPRESSION lz4, ALTER events SET STORAGE EXTENDED;
   EXCEPTION WHEN feature_not_supported THEN NULL;
   END $$`,
  'ALTER TABLE messaging.inbox ADD siblings integer[]',
  'ALTER TABLE messaging.jobs ADD tracestate text',
  'CREATE INDEX jobs_due_first_attempts ON messaging.jobs (run_at) WHERE failures = 0',
  'CREATE INDEX jobs_due_retries ON messaging.jobs (run_at) WHERE failures > 0',
  'DROP INDEX messaging.jobs_due',
  `CREATE TABLE messaging.checkpoints (
     topic_partition text COLLATE "C" PRIMARY KEY,
     next_offset bigint NOT NULL,
     timestamp_ms bigint NOT NULL
   )`,
  `CREATE TABLE messaging.gaps (
     topic_partition text COLLATE "C",
     from_offset bigint,
     to_offset bigint NOT NULL,
     detected_at timestamptz NOT NULL DEFAULT now(),
     PRIMARY KEY (topic_partition, from_offset)
   )`,
  // PL/pgSQL caches its query plans, and every transaction calls these two functions.
  `CREATE FUNCTION messaging.get_signature(transaction_id xid) RETURNS text LANGUAGE plpgsql STABLE AS $$ BEGIN
     RETURN concat_ws(' ', transaction_id, (SELECT oid FROM pg_database WHERE datname = current_database()));
   END $$`,
  `CREATE FUNCTION messaging.get_version(transaction_id xid) RETURNS text LANGUAGE plpgsql STABLE AS $$ BEGIN
     RETURN concat_ws(' ', messaging.get_signature(transaction_id), extract(epoch FROM pg_postmaster_start_time()));
   END $$`,
  `CREATE TABLE messaging.recovery (
     is_singleton boolean PRIMARY KEY DEFAULT true CHECK (is_singleton),
     phase text NOT NULL DEFAULT 'current',
     recovery_id uuid NOT NULL DEFAULT gen_random_uuid(),
     horizon jsonb NOT NULL DEFAULT '{}',
     losses jsonb NOT NULL DEFAULT '[]',
     is_upgraded boolean NOT NULL,
     signature text NOT NULL
   )`,
  `INSERT INTO messaging.recovery (is_upgraded, signature)
   SELECT xmin <> pg_current_xact_id()::xid, messaging.get_signature(pg_current_xact_id()::xid)
   FROM messaging.migrations WHERE version = 1`,
];

/** Creates or upgrades the schema `messaging` in one call of `transaction`. Concurrent calls are serialized. */
export function migrateMessaging<Tx extends SqlDriver>(transaction: RunTransaction<Tx>): Promise<void> {
  return adaptTransaction(transaction)(async (sql) => {
    await sql.execute`SET LOCAL statement_timeout = 0`;
    await sql.execute`SET LOCAL lock_timeout = 0`;
    await sql.execute`SELECT pg_advisory_xact_lock(hashtext('messaging.migrations'))`;
    await sql.execute`CREATE SCHEMA IF NOT EXISTS messaging`;
    await sql.execute`CREATE TABLE IF NOT EXISTS messaging.migrations (version integer PRIMARY KEY)`;
    const applied = await sql.query<unknown[]>`SELECT version FROM messaging.migrations`;
    for (const statement of STATEMENTS.slice(applied.length)) {
      await sql.executeText(statement);
      await sql.execute`INSERT INTO messaging.migrations SELECT count(*) + 1 FROM messaging.migrations`;
    }
  });
}
