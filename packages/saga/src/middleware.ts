import type { Socket } from 'node:net';
import type { BatchHandler, RunTransaction, Transport } from '@backstitch/messaging';
import type { ServiceMiddleware, SqlClient } from '@backstitch/runtime';

/** Optional wrappers around a participant's I/O, such as for fault injection. Each receives the original and returns its replacement. */
export interface ParticipantMiddleware<Input, Client = never> extends ServiceMiddleware {
  /** Receives each socket to Kafka as it is opened. */
  onKafkaSocket?(socket: Socket): void;
  wrapTransport?(transport: Transport): Transport;
  wrapTransaction?(transaction: RunTransaction<SqlClient>): RunTransaction<SqlClient>;
  wrapHandler?<Result, Loaded>(
    handle: BatchHandler<SqlClient, Input, Result, Loaded>,
  ): BatchHandler<SqlClient, Input, Result, Loaded>;
  /** Wraps the client that the jobs call. */
  wrapClient?(client: Client): Client;
}
