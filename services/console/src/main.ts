import { runAudit } from '@backstitch/audit';
import {
  createHealthRouter,
  createLifecycle,
  createLogger,
  requireAdminToken,
  requireAllowedHost,
  startHttpServer,
} from '@backstitch/runtime';
import { Router } from 'express';
import { createAuditSources } from './clients/audit-sources.ts';
import { createKafkaClient } from './clients/kafka.ts';
import { startReplicaDiscovery } from './clients/replica-discovery.ts';
import { createSelfClient, getLocalApiUrl } from './clients/self.ts';
import { createServiceClients } from './clients/services.ts';
import { createSupervisorClient } from './clients/supervisors.ts';
import { config } from './config.ts';
import { createAbortMonitor, startAbortChecks } from './handlers/abort-monitor.ts';
import { createBreakerControl } from './handlers/breakers.ts';
import { createFaultControl } from './handlers/faults.ts';
import { createHealthCheck } from './handlers/health.ts';
import { createLiveFeed } from './handlers/live.ts';
import { createAuditMonitor } from './handlers/live-audit.ts';
import { createReplicaMonitor } from './handlers/replica-monitor.ts';
import { createScenarioRunner } from './handlers/scenario-runner.ts';
import { createTimelineReader } from './handlers/timeline.ts';
import { createTrafficGenerator } from './handlers/traffic.ts';
import { createActionRouter, recordUnknownOutcome } from './http/actions.ts';
import { createAuditRouter, createRepairRouter } from './http/audit.ts';
import { limitBodyDepth } from './http/body-depth.ts';
import { createCorrectionRouter } from './http/corrections.ts';
import { createDocsRouter } from './http/docs.ts';
import { createFaultRouter } from './http/faults.ts';
import { createLiveRouter } from './http/live.ts';
import { createPageRouter, sendNotFoundPage, setSecurityHeaders } from './http/pages.ts';
import { createProxyRouter } from './http/proxy.ts';
import { createRecoveryRouter } from './http/recovery.ts';
import { createScenarioRouter } from './http/scenarios.ts';
import { createTimelineRouter } from './http/timeline.ts';
import { createTrafficRouter } from './http/traffic.ts';
import { mapUpstreamError } from './http/upstream-errors.ts';
import { openActionLog } from './store/actions.ts';
import { openGuardedFaultStore } from './store/guarded-faults.ts';
import { getAuditStaleCause } from './views/outage.ts';

const log = createLogger('console', config.LOG_LEVEL);
const lifecycle = createLifecycle(log);
const clients = createServiceClients(config);
lifecycle.onStop(startReplicaDiscovery(clients.replicas, { token: config.ADMIN_TOKEN, log }));
const supervisors = createSupervisorClient(config.SUPERVISOR_URLS, config.ADMIN_TOKEN);
const kafka = createKafkaClient(config, log);
const monitor = createReplicaMonitor(clients);
const checkHealth = createHealthCheck({ monitor, supervisors, kafka, faultsEnabled: config.FAULTS });
const getCurrency = (): string => monitor.getGateway()?.currency ?? config.CURRENCY;
const auditSources = createAuditSources(clients, getCurrency);
const breakers = createBreakerControl(clients, monitor);
const scenarios = createScenarioRunner((name) => createSelfClient(config, `scenario/${name}`));
const actions = openActionLog(config.DATA_DIR);
const onFaultsEnded = scenarios.interruptRun;
const faults = createFaultControl({ clients, supervisors, breakers, onFaultsEnded });
const store = openGuardedFaultStore(config.DATA_DIR);
const abortMonitor = createAbortMonitor({ faults, store, actions, checkHealth });
const { getHealth } = abortMonitor;
const traffic = createTrafficGenerator({
  url: config.ORDER_URL,
  operatorApi: { url: getLocalApiUrl(config), token: config.ADMIN_TOKEN },
});
const liveAudit = createAuditMonitor((sinceMs) => runAudit(auditSources, { sinceMs }));
const orderUrl = config.PUBLIC_ORDER_URL ?? config.ORDER_URL;
const feed = createLiveFeed({
  getHealth,
  log,
  getFrameFields(health) {
    const audit = liveAudit.pollState();
    return {
      audit,
      auditStaleCause: getAuditStaleCause(audit, health),
      traffic: traffic.getStatus(),
      orderUrl,
    };
  },
});

const api = Router()
  .use(limitBodyDepth, createActionRouter(actions, getCurrency))
  .get('/health', async (_request, response) => response.json(await getHealth()))
  .use(
    createProxyRouter(clients),
    createTimelineRouter(createTimelineReader({ clients, getHealth, getCurrency })),
    createRecoveryRouter(clients, breakers),
    createAuditRouter(auditSources),
    createCorrectionRouter(clients, auditSources),
    createScenarioRouter(scenarios, config.FAULTS),
    createLiveRouter(feed, liveAudit, lifecycle.stopSignal),
    createTrafficRouter(traffic),
  );
if (config.FAULTS) {
  lifecycle.onStop(startAbortChecks(abortMonitor, log));
  api.use(
    createFaultRouter({ faults, abortMonitor, supervisors, onFaultsEnded }),
    createRepairRouter(clients, auditSources, onFaultsEnded),
  );
}
api.use(recordUnknownOutcome);

const stopServer = await startHttpServer({
  host: config.HOST,
  port: config.PORT,
  log,
  guards: [
    setSecurityHeaders,
    requireAllowedHost(config),
    Router().use('/api', requireAdminToken(config, config.HOST)),
  ],
  // Readiness depends on no other component, because the console must be usable while they are down.
  routes: [
    createHealthRouter(async () => ({ running: !lifecycle.stopSignal.aborted })),
    Router().use('/api', api),
    createPageRouter(),
    createDocsRouter(),
    sendNotFoundPage,
  ],
  mapErrorToProblem: mapUpstreamError,
});
lifecycle.onStop(stopServer);
lifecycle.onStop(traffic.stop);
// A scenario's cleanup calls this server, so it must end before the server stops.
lifecycle.onStop(async () => {
  const activeRun = scenarios.getActiveRun();
  activeRun?.abort('stopped', 'The console is stopping.');
  await activeRun?.ended;
});
log.info({ port: config.PORT }, 'listening');
