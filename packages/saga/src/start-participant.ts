import { hostname } from 'node:os';
import {
  createMessaging,
  getConsumerLag,
  kafkaTransport,
  type Messaging,
  PrefixChangedError,
} from '@backstitch/messaging';
import type { Dependency } from '@backstitch/resilience';
import { exitWithConfigError, getKafkaAccess, type Service, type ServiceRoutes } from '@backstitch/runtime';
import { createAccessWarnings } from './access-warnings.ts';
import { createBatchHandler, createBatchLoader, type TransitionListener } from './batch-handler.ts';
import type { ParticipantConfig } from './config.ts';
import { type SagaInput, type SagaState, stallThresholds } from './decision.ts';
import { getCommands, getInputTopics, getPublishedEvents, getSagaId, getTopics } from './definition.ts';
import type { MonitoredDependency } from './dependencies.ts';
import { createJobWorker } from './job-worker.ts';
import type { Submit, Transition } from './jobs.ts';
import { createMessageParser, createRestoreInput } from './message-parser.ts';
import type { ParticipantMiddleware } from './middleware.ts';
import { migrateParticipantSchemas } from './migrations.ts';
import { syncBreakerModes } from './operator/breaker-modes.ts';
import { createCorrectionRouter } from './operator/correction-router.ts';
import { createOperatorRouter } from './operator/operator-router.ts';
import type { ParticipantDefinition } from './participant.ts';
import { checkRecovered, describeRecovery, listLossWarnings, requireCurrentState } from './recovery.ts';
import { createMessageRouter, getSubscribedEvents } from './routing.ts';
import { createMessagingMonitor } from './telemetry/messaging-monitor.ts';
import { registerDependencyMetrics, registerMessagingMetrics } from './telemetry/metrics.ts';
import { traceTransport } from './telemetry/tracing.ts';

/** What a participant needs at run time. */
export interface StartOptions<State, Input, Client> {
  config: ParticipantConfig;
  /** What the jobs call, and the breaker in front of it. Required if the participant has jobs. */
  jobs?: { client: Client; dependency: Dependency };
  /** All of the service's outbound dependencies, which its status, metrics and operator routes then cover. */
  dependencies?: MonitoredDependency<Dependency>[];
  listeners?: TransitionListener<State>[];
  middleware?: ParticipantMiddleware<Input, Client>;
}

/** A running participant. */
export interface Participant<State, Input> {
  messaging: Messaging<Input, Transition<State>>;
  submit: Submit<State, Input>;
  /**
   * Opens the service's ports with `routes` and `operatorRoutes`, in addition to the participant's own operator routes and
   * readiness checks. The public routes answer 503 while a restored database is being recovered.
   */
  listen(
    routes?: Partial<Pick<ServiceRoutes, 'routes' | 'operatorRoutes' | 'apiDocuments' | 'getStatus'>>,
  ): Promise<void>;
}

/** Starts to consume, decide, publish and run jobs as `participant`, until `service` stops. Kafka need not be up yet. */
export async function startParticipant<State extends SagaState, Input extends SagaInput, Client, Related>(
  service: Service,
  participant: ParticipantDefinition<State, Input, Client, Related>,
  { config, jobs, dependencies = [], listeners = [], middleware = {} }: StartOptions<State, Input, Client>,
): Promise<Participant<State, Input>> {
  const { saga, name, contract, repository } = participant;
  const { log, metrics, tracer, clock, database } = service;
  if (participant.jobs !== undefined && jobs === undefined)
    throw new Error(`The participant ${name} has jobs, so the option jobs is required`);
  const topics = getInputTopics(saga, name);
  const monitor = createMessagingMonitor(log);
  const accessWarnings = createAccessWarnings();

  const kafka = kafkaTransport({
    clientId: `${name}-${hostname()}-${config.OPERATOR_PORT}`,
    isClientIdUnique: true,
    ...getKafkaAccess(config),
    topics: getTopics(saga),
    partitions: config.KAFKA_PARTITIONS,
    partitionsInUse: config.KAFKA_PARTITIONS_IN_USE,
    sessionTimeoutMs: config.KAFKA_SESSION_TIMEOUT_MS,
    onSocket: middleware.onKafkaSocket,
  });
  service.onStop(kafka.close);
  const transport = middleware.wrapTransport?.(kafka) ?? kafka;

  const submit: Submit<State, Input> = (...command) => messaging.submit(...command);
  const handle = createBatchHandler(service, participant, jobs?.dependency, listeners);
  const jobContext = jobs && {
    ...jobs,
    client: middleware.wrapClient?.(jobs.client) ?? jobs.client,
    submit,
    clock,
  };
  const parseMessage = createMessageParser(saga, [
    ...getSubscribedEvents(saga, name),
    ...getCommands(saga, name),
  ]);
  const routeMessage = createMessageRouter(saga, name);
  const parseOwnEvent = createMessageParser(saga, getPublishedEvents(saga, name));
  await migrateParticipantSchemas(database);
  // A forced mode must be in effect before the first job runs.
  const setBreakerMode = await syncBreakerModes(service, dependencies);
  // The casts hold because a decider's `Input` includes the messages that are routed to it, and its `restore` inputs.
  const messaging: Messaging<Input, Transition<State>> = await createMessaging({
    name,
    sql: database.sql,
    transaction: middleware.wrapTransaction?.(database.transaction) ?? database.transaction,
    transport: tracer ? traceTransport(tracer, transport) : transport,
    topics,
    read(cloudEvent) {
      const message = parseMessage(cloudEvent);
      return (message && routeMessage(message)) as Input | undefined;
    },
    keyOf: participant.getLockKey ?? ((input) => getSagaId(saga, input)),
    load: createBatchLoader(participant),
    handle: middleware.wrapHandler?.(handle) ?? handle,
    jobs: jobContext && createJobWorker(participant, jobContext, tracer),
    recovery: {
      ...participant.recovery,
      topic: contract.topic,
      read(cloudEvent) {
        const event = parseOwnEvent(cloudEvent);
        const occurredAtMs = Date.parse(cloudEvent.time ?? '');
        return (event && createRestoreInput(saga, { event, occurredAtMs }, 'Kafka')) as Input | undefined;
      },
    },
    now: clock.now,
    retentionMs: config.RETENTION_SECONDS * 1_000,
    onEvent(event) {
      monitor.recordEvent(event);
      accessWarnings.recordEvent(event);
    },
  }).catch((error: unknown) => {
    if (error instanceof PrefixChangedError) exitWithConfigError(`KAFKA_PREFIX: ${error.message}`);
    throw error;
  });
  service.onStop(messaging.stop);
  registerDependencyMetrics(metrics, dependencies);
  registerMessagingMetrics(metrics, messaging, monitor.counters, () =>
    getConsumerLag(transport, name, topics),
  );

  const listen: Participant<State, Input>['listen'] = (options = {}) =>
    service.listen({
      routes: [requireCurrentState(messaging), ...(options.routes ?? [])],
      operatorRoutes: [
        createOperatorRouter({
          messaging,
          dependencies,
          setBreakerMode,
          loadHistory: (id) => repository.loadHistory(database.sql, id),
        }),
        createCorrectionRouter(participant, messaging),
        ...(options.operatorRoutes ?? []),
      ],
      apiDocuments: options.apiDocuments,
      getChecks: async () => ({ recovered: await checkRecovered(messaging), kafka: messaging.isConsuming() }),
      getUnreadyReason: () => describeRecovery(messaging.getRecoveryStatus()),
      async getStatus() {
        const ownStatus = await options.getStatus?.();
        return {
          ...ownStatus,
          warnings: [
            ...(ownStatus?.warnings ?? []),
            ...accessWarnings.listWarnings(),
            ...(await listLossWarnings(messaging)),
          ],
          backlog: await messaging.getBacklog(stallThresholds).catch(() => null),
          dependencies: dependencies.map((dependency) => dependency.snapshot()),
          counters: { ...monitor.counters, ...ownStatus?.counters },
        };
      },
    });

  return { messaging, submit, listen };
}
