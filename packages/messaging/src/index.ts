export { createBatcher } from './batcher.ts';
export type { CloudEvent, EventDraft } from './cloud-event.ts';
export { getConsumerLag } from './consumer/progress.ts';
export type { PrismaRawClient, SqlDriver } from './database/driver.ts';
export { migrateMessaging } from './database/migrations.ts';
export type { RunTransaction, SqlClient } from './database/sql-client.ts';
export type { Write } from './database/writes.ts';
export type { DeadLetter, RedriveResult } from './dead-letters/dead-letter-store.ts';
export { Unavailable } from './errors.ts';
export type { MessagingEvent } from './events.ts';
export type { JobOutcome, JobWorker } from './jobs/job-runner.ts';
export type { Job } from './jobs/job-store.ts';
export { KafkaAccessError } from './kafka/access-error.ts';
export { createOAuthBearerMechanism, type OAuthBearerOptions } from './kafka/oauth-bearer.ts';
export { type KafkaOptions, kafkaTransport } from './kafka/transport.ts';
export { createMessaging, type Messaging, type MessagingOptions } from './messaging.ts';
export { type PeriodicTask, startPeriodicTask } from './periodic-task.ts';
export type { Batch, BatchHandler, BatchLoader } from './processor/processor.ts';
export type { Delivery } from './processor/work-item.ts';
export type { RecoveryOptions } from './recovery/context.ts';
export { PrefixChangedError } from './recovery/prefix-check.ts';
export type { RecoveryStatus } from './recovery/state.ts';
export {
  type Checkpoint,
  type CheckpointStore,
  type Checkpoints,
  type Gap,
  type IncomingRecord,
  type Offsets,
  type OutgoingRecord,
  type ReadRangeOptions,
  RecordsRejectedError,
  type SubscribeOptions,
  type Subscription,
  type Transport,
} from './transport.ts';
