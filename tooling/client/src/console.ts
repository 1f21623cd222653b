import type { OrderPage, OrderQuery, ProductRequest, ProductView } from '@backstitch/contracts';
import type {
  AffectedResult,
  AuditReport,
  ComponentName,
  DeadLetterList,
  DeadLetterRecord,
  DependencyStatus,
  ErasureReport,
  Fault,
  FaultInput,
  Health,
  KillRequest,
  LiveAudit,
  OperatorAction,
  ProcessList,
  ReconcileReport,
  RedriveReport,
  RepairReport,
  Resolution,
  ResolveRequest,
  ScenarioLine,
  ScenarioList,
  ScenarioRun,
  Timeline,
} from '@backstitch/operator-api';
import type { Endpoint } from './endpoint.ts';
import { readJsonLines } from './json-lines.ts';
import { createShopClient, type ShopClient } from './shop.ts';

export interface ConsoleClient extends ShopClient {
  /** The endpoint, for the routes that have no method here. */
  readonly api: Endpoint;
  putProduct(sku: string, product: ProductRequest): Promise<ProductView>;
  restockProduct(sku: string, quantity: number, key?: string): Promise<ProductView>;
  /** Adds `quantity` available units, or removes them if it is negative, once for each `key`. */
  adjustStock(sku: string, quantity: number, key?: string): Promise<ProductView>;
  getHealth(): Promise<Health>;
  /** Audits all orders, or only those created at or after `since`, which is faster. */
  runAudit(options?: { since?: Date | string }): Promise<AuditReport>;
  /** Audits one order, so that the report lists its violations however many other orders have any. */
  auditOrder(orderId: string): Promise<AuditReport>;
  /** Audits all orders, and updates the verdict that the pages show. */
  runLiveAudit(): Promise<LiveAudit>;
  /** Clears all sabotage faults, and corrects the violations that they caused. */
  repairSabotage(): Promise<RepairReport>;
  /** Corrects the services against the providers' records. With `dryRun` it only lists the changes. */
  reconcileServices(options?: { dryRun?: boolean }): Promise<ReconcileReport>;
  /** Retries the step that the order waits for, or records that it was settled by other means. */
  resolveOrder(orderId: string, request: ResolveRequest): Promise<Resolution>;
  /** Erases `email`, in any letter case, from all of its orders. */
  eraseAddress(email: string): Promise<ErasureReport>;
  /** Passes or fails the order's 3-D Secure challenge at the simulated Stripe. */
  completeChallenge(orderId: string, outcome: 'succeeded' | 'failed'): Promise<{ outcome: string }>;
  searchOrders(query?: Partial<OrderQuery>): Promise<OrderPage>;
  getTimeline(orderId: string): Promise<Timeline>;
  listFaults(): Promise<{ faults: Fault[] }>;
  addFault(fault: FaultInput): Promise<Fault>;
  /** Clears the fault `id`. Without `id`, it also starts every killed component and releases every breaker. */
  clearFaults(id?: string): Promise<{ faults: Fault[] }>;
  killComponent(name: ComponentName, request?: KillRequest): Promise<ProcessList>;
  startComponent(part: ComponentName, request?: Pick<KillRequest, 'replica'>): Promise<ProcessList>;
  setBreaker(name: string, mode: DependencyStatus['mode']): Promise<{ replicas: DependencyStatus[] }>;
  listDeadLetters(): Promise<DeadLetterList>;
  getDeadLetter(id: string): Promise<DeadLetterRecord>;
  /** Retries the dead letter `id`, or all, and waits for the result. */
  redriveDeadLetters(id?: string): Promise<RedriveReport>;
  discardDeadLetters(id?: string): Promise<AffectedResult>;
  replayEvents(since: Date): Promise<AffectedResult>;
  listActions(): Promise<{ items: OperatorAction[] }>;
  listScenarios(): Promise<ScenarioList>;
  /** Yields the scenario's output. Closing the generator cancels the scenario, and the console cleans up. */
  runScenario(name: string): AsyncGenerator<ScenarioLine>;
  /** Starts a scenario that continues without a connection. `getScenarioRun` returns its output. */
  startScenario(name: string): Promise<ScenarioRun>;
  /** Returns the current run, or else the last one since the console started. */
  getScenarioRun(): Promise<{ run: ScenarioRun | null }>;
  /** Cancels the current run, which then cleans up and ends. */
  stopScenario(): Promise<{ run: ScenarioRun | null }>;
}

/** For audits and scenarios, which can take minutes. */
const LONG_REQUEST = { timeoutMs: 600_000 };
const encode = encodeURIComponent;

/** Returns the query string of the `parameters` that are defined, with its `?`, or an empty string. */
function formatQuery(parameters: object): string {
  const query = new URLSearchParams(Object.entries(parameters).filter(([, value]) => value !== undefined));
  return query.size > 0 ? `?${query}` : '';
}

/** Creates a client of the console. The URL of `api` must end in `/api`. */
export function createConsoleClient(api: Endpoint): ConsoleClient {
  return {
    ...createShopClient({ order: api, product: api, payment: api, providers: api }),
    api,
    putProduct: (sku, body) => api.call('PUT', `/products/${encode(sku)}`, { body }),
    restockProduct: (sku, quantity, key = crypto.randomUUID()) =>
      api.call('POST', `/products/${encode(sku)}/restocks`, {
        body: { quantity },
        headers: { 'Idempotency-Key': key },
      }),
    adjustStock: (sku, quantity, key = crypto.randomUUID()) =>
      api.call('POST', `/products/${encode(sku)}/adjustments`, {
        body: { quantity },
        headers: { 'Idempotency-Key': key },
      }),
    getHealth: () => api.call('GET', '/health'),
    runAudit({ since } = {}) {
      const query = formatQuery({ since: since instanceof Date ? since.toISOString() : since });
      return api.call('GET', `/audit${query}`, LONG_REQUEST);
    },
    auditOrder: (orderId) => api.call('GET', `/orders/${encode(orderId)}/audit`),
    runLiveAudit: () => api.call('POST', '/live/audit', LONG_REQUEST),
    repairSabotage: () => api.call('POST', '/faults/repair', { body: {}, ...LONG_REQUEST }),
    reconcileServices: (body = {}) => api.call('POST', '/reconcile', { body, ...LONG_REQUEST }),
    resolveOrder: (orderId, body) => api.call('POST', `/orders/${encode(orderId)}/resolve`, { body }),
    eraseAddress: (email) => api.call('POST', '/erasures', { body: { email }, ...LONG_REQUEST }),
    completeChallenge: (orderId, outcome) =>
      api.call('POST', `/orders/${encode(orderId)}/challenge`, { body: { outcome } }),
    searchOrders: (query = {}) => api.call('GET', `/orders${formatQuery(query)}`),
    getTimeline: (orderId) => api.call('GET', `/orders/${encode(orderId)}/timeline`),
    listFaults: () => api.call('GET', '/faults'),
    addFault: (body) => api.call('POST', '/faults', { body }),
    clearFaults: (id) => api.call('DELETE', id === undefined ? '/faults' : `/faults/${encode(id)}`),
    killComponent: (name, body = {}) => api.call('POST', `/parts/${name}/kill`, { body }),
    startComponent: (name, body = {}) => api.call('POST', `/parts/${name}/start`, { body }),
    setBreaker: (name, mode) => api.call('PUT', `/breakers/${encode(name)}`, { body: { mode } }),
    listDeadLetters: () => api.call('GET', '/dead-letters'),
    getDeadLetter: (id) => api.call('GET', `/dead-letters/${encode(id)}`),
    redriveDeadLetters: (id) => api.call('POST', '/dead-letters/redrive', { body: { id } }),
    discardDeadLetters: (id) => api.call('POST', '/dead-letters/discard', { body: { id } }),
    replayEvents: (since) => api.call('POST', '/replay', { body: { since: since.toISOString() } }),
    listActions: () => api.call('GET', '/actions'),
    listScenarios: () => api.call('GET', '/scenarios'),
    startScenario: (name) => api.call('POST', `/scenarios/${encode(name)}/start`),
    getScenarioRun: () => api.call('GET', '/scenarios/run'),
    stopScenario: () => api.call('DELETE', '/scenarios/run'),
    async *runScenario(name) {
      yield* readJsonLines<ScenarioLine>(
        await api.send('POST', `/scenarios/${encode(name)}/run`, LONG_REQUEST),
      );
    },
  };
}
