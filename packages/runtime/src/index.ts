export type { SqlClient } from '@backstitch/messaging';
export {
  booleanVariable,
  exitWithConfigError,
  listVariable,
  logVariables,
  portVariable,
  readConfig,
  urlVariable,
} from './config.ts';
export type { Clock } from './database/clock.ts';
export { type Database, databaseVariables, openDatabase } from './database/database.ts';
export { runMigrationStep } from './database/migration-step.ts';
export { accessVariables, requireAdminToken, requireAllowedHost } from './http/access.ts';
export { createApiDocumentRouter } from './http/api-documents.ts';
export {
  authenticationVariables,
  createAuthentication,
  getCallerId,
  requireAuthenticationBeyondLoopback,
} from './http/authentication.ts';
export { createExportRouter } from './http/export-router.ts';
export { createHealthRouter } from './http/health.ts';
export { parsePreferredWaitSeconds } from './http/prefer.ts';
export {
  createRetryableProblem,
  createValidationProblem,
  HttpProblem,
  validateRequestHeader,
  validateRequestValue,
} from './http/problem.ts';
export { sendJson, startHttpServer } from './http/server.ts';
export { checkKafkaAccess, getKafkaAccess, type KafkaConfig, kafkaVariables } from './kafka-access.ts';
export { createLifecycle } from './lifecycle.ts';
export {
  type Service,
  type ServiceMiddleware,
  type ServiceRoutes,
  serviceVariables,
  startService,
} from './service.ts';
export { createLogger, type Logger, maskEmailAddresses, maskSensitiveText } from './telemetry/log.ts';
export type { MetricSample, Metrics } from './telemetry/metrics.ts';
export { traceRequest } from './telemetry/request-trace.ts';
export { getTraceId, type TraceContext } from './telemetry/trace-context.ts';
export type { Span, SpanAttributes, Tracer } from './telemetry/tracer.ts';
