import type { Socket } from 'node:net';
import { isDatabaseOutage } from '@backstitch/messaging/database-outage';
import { type RequestHandler, Router } from 'express';
import { z } from 'zod';
import { booleanVariable, logVariables, portVariable } from './config.ts';
import { type Clock, startDatabaseClock } from './database/clock.ts';
import { type Database, databaseVariables, openDatabase, waitForDatabase } from './database/database.ts';
import { applyMigrations } from './database/migrations.ts';
import { accessVariables, createOperatorGuard, rejectCrossOriginWrites } from './http/access.ts';
import { type ApiDocuments, createApiDocumentRouter } from './http/api-documents.ts';
import { createCorsMiddleware } from './http/cors.ts';
import { createHealthRouter, type ReadinessChecks } from './http/health.ts';
import { createRetryableProblem, type HttpProblem } from './http/problem.ts';
import { type Route, startHttpServer } from './http/server.ts';
import { createLifecycle, type Lifecycle } from './lifecycle.ts';
import { createLogger, type Logger } from './telemetry/log.ts';
import { createMetrics, type Metrics } from './telemetry/metrics.ts';
import type { Tracer } from './telemetry/tracer.ts';
import { startTracing, tracingVariables } from './telemetry/tracing.ts';

/** The environment variables that `startService` needs. Spread them into the schema for `readConfig`. */
export const serviceVariables = {
  ...logVariables,
  ...accessVariables,
  ...databaseVariables,
  ...tracingVariables,
  HOST: z.string().default('127.0.0.1'),
  PORT: portVariable,
  OPERATOR_HOST: z.string().default('127.0.0.1'),
  OPERATOR_PORT: portVariable,
  REUSE_PORT: booleanVariable,
};
/** The parsed values of `serviceVariables`. */
export type ServiceConfig = z.infer<z.ZodObject<typeof serviceVariables>>;

/** The options of `startService`. `name` labels the logs, metrics and traces. */
export interface ServiceOptions {
  name: string;
  config: ServiceConfig;
  /** Holds one subdirectory with a `migration.sql` for each migration, as Prisma writes them. */
  migrationsDirectory: URL;
  /** The names of sensitive log fields, in addition to `email` and `authorization`. */
  redactedLogFields?: string[];
  /** Parsers for the public routes whose body is not plain JSON, such as a webhook whose bytes are signed. */
  bodyParsers?: RequestHandler[];
  /** Middleware of the public port that runs before a request's body is read, such as authentication. */
  guards?: RequestHandler[];
  middleware?: ServiceMiddleware;
}

/** Optional additions to a service that its own code does not know of, such as fault injection. */
export interface ServiceMiddleware {
  createDatabaseSocket?(): Socket;
  operatorRoutes?: RequestHandler[];
  /** Returns further fields for `GET /status`. */
  getStatus?(): object;
}

/** What a service serves: `routes` on its public port, and `operatorRoutes` on its access-controlled operator port. */
export interface ServiceRoutes {
  routes: Route[];
  operatorRoutes: RequestHandler[];
  /** Readiness checks in addition to that of the database. */
  getChecks?: () => ReadinessChecks | Promise<ReadinessChecks>;
  /** Returns a sentence that says why one of the checks fails, for `/readyz` and the warnings of `/status`. */
  getUnreadyReason?: () => string | undefined;
  /** What `GET /status` on the operator port reports in addition to the checks. `warnings` are sentences for an operator. */
  getStatus?: () => Promise<object & { warnings?: string[]; counters?: Record<string, number> }>;
  apiDocuments?: ApiDocuments;
}

/** The shared resources of a started service. They are released at shutdown. */
export interface Service extends Lifecycle {
  readonly log: Logger;
  readonly metrics: Metrics;
  /** Undefined unless a variable names a trace exporter. */
  readonly tracer: Tracer | undefined;
  readonly database: Database;
  /** Use this for every timestamp and deadline that is stored or compared, in place of `Date.now()`. */
  readonly clock: Clock;
  /** Starts the public and the operator HTTP server with `routes`. */
  listen(routes: ServiceRoutes): Promise<void>;
}

/**
 * Starts the logger, database pools, clock and tracer of a service, and installs its signal handlers. It waits for
 * the database without a timeout, and resolves once the migrations are applied. Until then the public port answers
 * 503.
 */
export async function startService(options: ServiceOptions): Promise<Service> {
  const { name, config, migrationsDirectory, redactedLogFields, bodyParsers = [], middleware = {} } = options;
  const log = createLogger(name, config.LOG_LEVEL, { redactedFields: redactedLogFields });
  const operatorGuards = createOperatorGuard(config, config.OPERATOR_HOST);
  const lifecycle = createLifecycle(log);
  const database = openDatabase(config, middleware.createDatabaseSocket);
  const metrics = createMetrics(name);
  const { HOST: host, PORT: port, REUSE_PORT: reusePort } = config;
  const unavailableDetail = `The ${name} service cannot do this right now. It is safe to send the same request again.`;
  const mapErrorToProblem = (error: unknown): HttpProblem | undefined =>
    (error instanceof Error && 'retriable' in error) || isDatabaseOutage(error)
      ? createRetryableProblem(503, unavailableDetail)
      : undefined;
  const guards = [
    ...createCorsMiddleware(config.CORS_ORIGINS),
    rejectCrossOriginWrites(config),
    ...(options.guards ?? []),
    ...bodyParsers,
  ];
  const startPublicServer = (routes: Route[]) =>
    startHttpServer({ host, port, reusePort, log, guards, routes, mapErrorToProblem });

  // The startup server is live but not ready, so an orchestrator does not restart the service during an outage or a
  // long migration. On a shared port it would take requests from running replicas, so there it runs only in an outage.
  const startupRoutes: RequestHandler[] = [
    createHealthRouter(
      async () => ({ database: false }),
      () => 'The service is waiting for its database, or migrating it.',
    ),
    (_request, _response, next) => next(createRetryableProblem(503, unavailableDetail)),
  ];
  const skipsStartupServer = reusePort && (await database.canCommit());
  const stopStartupServer = skipsStartupServer ? undefined : await startPublicServer(startupRoutes);
  await waitForDatabase(database, log);
  await applyMigrations(config.DATABASE_URL, migrationsDirectory);
  await stopStartupServer?.();
  lifecycle.onStop(database.close);
  const clock = await startDatabaseClock(database.pool);
  lifecycle.onStop(clock.stop);
  const tracer = await startTracing(config, { serviceName: name, clock, log });
  lifecycle.onStop(() => tracer?.flush());

  async function listen(serviceRoutes: ServiceRoutes): Promise<void> {
    const { routes, operatorRoutes, getChecks, getUnreadyReason, getStatus, apiDocuments } = serviceRoutes;
    const runChecks = async (): Promise<ReadinessChecks> => ({
      running: !lifecycle.stopSignal.aborted,
      database: await database.canCommit(),
      ...(await getChecks?.()),
    });
    metrics.registerGauge('ready', '1 for each readiness check that passes', ['check'], async () =>
      Object.entries(await runChecks()).map(([check, passes]) => [{ check }, Number(passes)]),
    );
    const healthRouter = createHealthRouter(runChecks, getUnreadyReason);
    const statusRouter = Router().get('/status', async (_request, response) => {
      const [checks, status] = await Promise.all([runChecks(), getStatus?.()]);
      const warnings = [getUnreadyReason?.() ?? [], status?.warnings ?? [], clock.getWarnings()].flat();
      response.json({
        startedAtMs: Math.round(performance.timeOrigin),
        clockMs: clock.now(),
        checks,
        ...status,
        ...middleware.getStatus?.(),
        warnings: [...new Set(warnings)],
      });
    });
    const builtInRoutes = [healthRouter, statusRouter, metrics.router];
    const stopOperatorServer = await startHttpServer({
      log,
      mapErrorToProblem,
      host: config.OPERATOR_HOST,
      port: config.OPERATOR_PORT,
      guards: operatorGuards,
      routes: [...builtInRoutes, ...operatorRoutes, ...(middleware.operatorRoutes ?? [])],
    });
    lifecycle.onStop(stopOperatorServer);
    lifecycle.onStop(
      await startPublicServer([...routes, healthRouter, createApiDocumentRouter(apiDocuments)]),
    );
    log.info({ port, operatorPort: config.OPERATOR_PORT }, 'listening');
  }

  return { ...lifecycle, log, metrics, tracer, database, clock, listen };
}
