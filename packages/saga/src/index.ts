export type { TransitionListener } from './batch-handler.ts';
export { createPolicyVariable, type ParticipantConfig, readParticipantConfig } from './config.ts';
export {
  answerRepeat,
  type Decision,
  type DecisionContext,
  NO_CHANGE,
  needsAttention,
  type ResolveInput,
  type RestoreInput,
  type SagaInput,
  type SagaState,
  stallThresholds,
} from './decision.ts';
export {
  type Coordination,
  defineSaga,
  getSteps,
  type ParticipantCommand,
  type ParticipantEvent,
  type SagaDefinition,
  type SagaMessage,
  type SagaStep,
  type StepStatus,
} from './definition.ts';
export { type MonitoredDependency, registerDependency, registerHttpDependency } from './dependencies.ts';
export {
  type CallFailureInput,
  createFailureOutcome,
  defineJob,
  type JobContext,
  type Submit,
  type Transition,
} from './jobs.ts';
export type { ParticipantMiddleware } from './middleware.ts';
export { runParticipantMigrations } from './migrations.ts';
export type { OrchestratorOptions } from './orchestrator.ts';
export { defineParticipant, type ParticipantDefinition, type ParticipantInput } from './participant.ts';
export { getAwaitedActions, type SagaProgress } from './progress.ts';
export { requireCurrentState } from './recovery.ts';
export { createSagaRepository, type SagaRepository } from './repository.ts';
export { type Participant, startParticipant } from './start-participant.ts';
export type { SagaVariant } from './variant.ts';
