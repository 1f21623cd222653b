export type { Attempt, Operation, OperationResult } from './attempt.ts';
export type { BreakerMode, BreakerState } from './breaker.ts';
export { type CallOptions, createDependency, type Dependency, type DependencyOptions } from './dependency.ts';
export type { CallSubject } from './failure-isolation.ts';
export {
  DEADLINE_HEADER,
  type HttpCall,
  type HttpDependency,
  type HttpDependencyOptions,
  httpDependency,
} from './http-dependency.ts';
export type { ReadReply } from './http-reply.ts';
export { type CallPolicy, callPolicy, callPolicySchema, withOverrides } from './policy.ts';
export { describeRefusal } from './refusal.ts';
export type { DependencyEvent, DependencyListener, DependencySnapshot, Health } from './reporting.ts';
export type { CallFailure, CallOutcome, CallResult } from './result.ts';
export { parseRetryAfterMs } from './retry-after.ts';
