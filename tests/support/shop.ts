import { randomUUID } from 'node:crypto';
import { createConsoleClient, createEndpoint, createShopClient } from '@backstitch/client';
import { isFinal } from '@backstitch/contracts';
import { coordinationModes } from '@backstitch/saga/definition';
import { type StackOptions, startStack } from '@backstitch/stack';
import { createSupervisorClient } from '@backstitch/stack/supervisor/client';
import { expect, vi } from 'vitest';

export const PRICE_CENTS = 250;

/** Returns an array of `count` items, each the result of `createItem` for its index. */
export function createList<Item>(count: number, createItem: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => createItem(index));
}

/** Retries until `check` stops throwing, and returns its result. */
export function waitUntil<Result>(check: () => Promise<Result>): Promise<Result> {
  return vi.waitFor(check, { timeout: 90_000, interval: 100 });
}

/** Waits until the result of `read` matches `fields`. Unlike the global `expect.poll`, it also works in concurrent tests. */
function waitForMatch(read: () => Promise<unknown>, fields: object): Promise<void> {
  return waitUntil(async () => expect(await read()).toMatchObject(fields));
}

const FAST_RECOVERY_POLICY = { firstOpenMs: 200, maxOpenMs: 500, rampUpMs: 0 };

/** Returns the value of a `*_POLICY` variable that has `fields`, and whose breaker probes again within 500 ms. */
export const createPolicyOverride = (fields = {}) => JSON.stringify({ ...FAST_RECOVERY_POLICY, ...fields });

/** A REPEAT_AFTER_SECONDS that no test reaches, so that a repeat cannot hide a lost event or add a message. */
export const NO_REPEATS = { REPEAT_AFTER_SECONDS: '600' };

const DEFAULT_ENV = {
  // These two timeouts are long, so that a busy machine cannot make a quote or a recommendation fail.
  PRODUCT_POLICY: createPolicyOverride({ timeoutMs: 20_000 }),
  RECOMMENDER_POLICY: createPolicyOverride({ timeoutMs: 20_000 }),
  GATEWAY_POLICY: createPolicyOverride(),
  MAILER_POLICY: createPolicyOverride(),
  KAFKA_SESSION_TIMEOUT_MS: '3000',
};

/**
 * Starts a stack with `options`, and returns it with its API clients and the helpers that system tests share. With
 * `asOperator`, the helpers use the console instead of the public ports, and so reach customers' orders too.
 */
export async function startTestStack({
  asOperator = false,
  ...options
}: StackOptions & { asOperator?: boolean } = {}) {
  const stack = await startStack({ ...options, env: { ...DEFAULT_ENV, ...options.env } });
  const token = stack.env.ADMIN_TOKEN;
  const { order, product, payment, providers } = stack.urls;
  const publicClient = createShopClient({
    order: createEndpoint(order),
    product: createEndpoint(product),
    payment: createEndpoint(payment),
    providers: createEndpoint(providers),
  });
  const consoleClient = createConsoleClient(
    createEndpoint(`${stack.urls.console}/api`, { token, userAgent: 'system-test' }),
  );
  const shopClient = asOperator ? consoleClient : publicClient;
  const supervisor = createSupervisorClient(stack.urls.supervisor, token);

  /** Creates a product with `initialStock` units and returns its unique SKU, so that no other test changes its stock. */
  async function createProduct(initialStock = 10) {
    const sku = `SKU-${randomUUID().slice(0, 8)}`.toUpperCase();
    await consoleClient.putProduct(sku, { name: 'Test product', priceCents: PRICE_CENTS, initialStock });
    return sku;
  }

  const placeOrder = (sku, { quantity = 1, key = undefined, waitSeconds = undefined, ...fields } = {}) =>
    shopClient.placeOrder(
      { items: [{ sku, quantity }], deadlineSeconds: 600, ...fields },
      { key, waitSeconds },
    );

  const waitUntilFinal = ({ id }) =>
    waitUntil(async () => {
      const view = await shopClient.getOrder(id, { waitSeconds: 10 });
      expect(view).toSatisfy(({ status }) => isFinal(status));
      return view;
    });

  async function expectCompleted(order) {
    const view = await waitUntilFinal(order);
    expect(view).toMatchObject({ status: 'COMPLETED', reason: null, waitingFor: null });
    const expectedEntry = { charges: 1, refunds: 0, netCents: view.totalCents, mails: 1 };
    expect(await shopClient.getLedgerEntry(view.id)).toMatchObject(expectedEntry);
    return view;
  }

  async function expectCanceled(order, reason, ledger = {}) {
    expect(await waitUntilFinal(order)).toMatchObject({ status: 'CANCELED', reason, waitingFor: null });
    expect(await shopClient.getLedgerEntry(order.id)).toMatchObject({ netCents: 0, mails: 0, ...ledger });
  }

  const getReplicaStatuses = (service) =>
    Promise.all(
      stack.operatorUrls[service].map((url) => createEndpoint(url, { token }).call('GET', '/status')),
    );

  return {
    stack,
    shopClient,
    consoleClient,
    createProduct,
    placeOrder,
    /** Retries the request with the same idempotency `key` until it succeeds. */
    placeOrderWithRetry: (sku, key = randomUUID(), fields = {}) =>
      waitUntil(() => placeOrder(sku, { key, ...fields })),
    /** Places a choreographed and an orchestrated order, and returns them in that order. */
    placeOrderInEachMode: (sku, fields = {}) =>
      Promise.all(coordinationModes.map((coordination) => placeOrder(sku, { coordination, ...fields }))),
    waitUntilFinal,
    expectCompleted,
    expectCanceled,
    getReplicaStatuses,
    expectStock: async (sku, counts) =>
      expect(await shopClient.getProduct(sku)).toMatchObject({ held: 0, ...counts }),
    expectAuditToPass: () =>
      waitForMatch(() => consoleClient.runAudit(), { verdict: 'pass', violations: [] }),
    waitUntilPublished: (service) =>
      waitForMatch(async () => (await getReplicaStatuses(service))[0].backlog, { outbox: 0 }),
    waitForOrder: ({ id }, fields) => waitForMatch(() => shopClient.getOrder(id), fields),
    waitForPayment: ({ id }, fields) => waitForMatch(() => shopClient.getPayment(id), fields),
    /** Returns the status of the dependency `name` in each replica of `service`. */
    getBreakers: async (service, name) =>
      (await getReplicaStatuses(service)).map(({ dependencies }) =>
        dependencies.find((dependency) => dependency.name === name),
      ),
    getTimelineSteps: async ({ id }) => (await consoleClient.getTimeline(id)).steps,
    getProcess: async (name) => (await supervisor.listProcesses()).find((status) => status.name === name),
    /**
     * Ends every fault, starts every killed process, and closes the gateway and mailer breakers in mode `auto`. A
     * breaker that an earlier test left open would stay open under a fault that also matches its probe.
     */
    async clearAllFaults() {
      if (options.env?.FAULTS !== 'off') await consoleClient.clearFaults();
      await stack.ready();
      for (const name of ['gateway', 'mailer'])
        for (const mode of ['closed', 'auto']) await consoleClient.setBreaker(name, mode);
    },
  };
}

export type TestStack = Awaited<ReturnType<typeof startTestStack>>;
