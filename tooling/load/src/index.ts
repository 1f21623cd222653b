export { createConnectionPool } from './connections.ts';
export * from './load.ts';
export * from './random.ts';
export * from './sender.ts';
export type { Latency, LoadStats, OrderResult } from './stats.ts';
export * from './workload.ts';
