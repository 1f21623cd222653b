/** A Kafka record to send. */
export interface OutgoingRecord {
  topic: string;
  key: string | Buffer | null;
  value: string | Buffer | null;
  headers: Record<string, string>;
}

/** A Kafka record that was read. */
export interface IncomingRecord extends OutgoingRecord {
  /** The record's position in its topic, as `partition@offset`. */
  position: string;
  key: Buffer | null;
  value: Buffer | null;
}

/** The position in one partition up to which a database has handled the records. */
export interface Checkpoint {
  /** The next offset to read. */
  offset: number;
  /** The latest timestamp among the records before `offset`. It distinguishes them from those of a re-created topic. */
  timestampMs: number;
}

/** Checkpoints by `topic/partition`. */
export type Checkpoints = Map<string, Checkpoint>;

/** Records that the broker deleted before the group had handled them: from `fromOffset` up to, not including, `toOffset`. */
export interface Gap {
  /** As `topic/partition`. */
  topicPartition: string;
  fromOffset: number;
  toOffset: number;
}

/** A copy of a group's offsets that is stored with the state, and so outlives them and is restored with it. */
export interface CheckpointStore {
  /** A record younger than this is safe to redeliver, because the inbox still holds its id. */
  readonly deduplicationWindowMs: number;
  load(): Promise<Checkpoints>;
  /** Keeps, for each partition, whichever checkpoint has the greater `offset` or the later `timestampMs`. */
  save(checkpoints: Checkpoints): Promise<void>;
  saveGap(gap: Gap): Promise<void>;
}

/** The options of `Transport.subscribe`. */
export interface SubscribeOptions {
  /**
   * With a store, offsets are committed only after `save` has resolved, and a partition is read from its checkpoint
   * if that is below the group's offset. A record that is below its checkpoint, by offset and by timestamp, and is
   * older than `deduplicationWindowMs`, is not delivered again. Deleted records are reported to `saveGap`.
   */
  checkpoints?: CheckpointStore;
  group: string;
  topics: string[];
  /**
   * Handles records of one partition, at least once each. Their offsets are committed only after it
   * resolves. `resumed` is true for a partition's first batch after a group join, which a crashed process may have
   * received before.
   */
  onBatch(records: IncomingRecord[], batch: { resumed: boolean; signal: AbortSignal }): Promise<void>;
  /** Called when the consumer joins its group, and when it stops consuming. */
  onChange(consuming: boolean): void;
  onError(error: unknown): void;
}

/** A running member of a consumer group. */
export interface Subscription {
  /** Returns whether the consumer has joined its group, and sent a heartbeat within the session timeout. */
  isConsuming(): boolean;
  stop(): Promise<void>;
}

/** The next offset to be written or read, by `topic/partition`, where the topic has the transport's `prefix`. */
export type Offsets = Map<string, number>;

/** The options of `Transport.readRange`. */
export interface ReadRangeOptions {
  topic: string;
  offsets: { from: Offsets; to: Offsets };
  onBatch(records: IncomingRecord[]): Promise<void>;
  signal: AbortSignal;
}

/** The broker operations that this package needs. `kafkaTransport` implements it. */
export interface Transport {
  /** What the transport puts before each topic and group on the broker. Only the keys of `Offsets` and `Checkpoints` show it. */
  readonly prefix?: string;
  /** Creates those of the transport's own topics that are missing. `send` and `subscribe` do so when they connect. */
  createTopics(): Promise<void>;
  /** Resolves once the broker holds every record. After a rejection it may hold any of them. */
  send(records: OutgoingRecord[]): Promise<void>;
  /** Joins `group`, and rejoins after any failure until stopped. Without a valid offset it starts at the earliest. */
  subscribe(options: SubscribeOptions): Subscription;
  /**
   * Passes the records of `topic` from `offsets.from` up to, not including, `offsets.to` to `onBatch`, in the order of
   * each partition, without joining a consumer group. Rejects if `onBatch` does, or if `signal` is aborted.
   */
  readRange(options: ReadRangeOptions): Promise<void>;
  /** Returns the earliest offset that the broker still holds in each partition of `topics`. */
  fetchStartOffsets(topics: string[]): Promise<Offsets>;
  /** Returns the next offset to be written in each partition of `topics`. */
  fetchEndOffsets(topics: string[]): Promise<Offsets>;
  /** Returns the committed offset of `group` in each partition of `topics`, or 0 if it has none. */
  fetchCommittedOffsets(group: string, topics: string[]): Promise<Offsets>;
  /**
   * Like `fetchCommittedOffsets`, but only the offsets that a subscription committed after saving them as checkpoints. A
   * database whose checkpoint is below one of these has been restored.
   */
  fetchCheckpointedOffsets(group: string, topics: string[]): Promise<Offsets>;
  close(): Promise<void>;
}

/** The broker is reachable, and rejected the records themselves, for example as too large. */
export class RecordsRejectedError extends Error {
  override readonly name = 'RecordsRejectedError';
}
