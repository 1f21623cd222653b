import assert from 'node:assert';
import { isFinal, type Line } from '@backstitch/contracts';
import type { SagaDefinition } from '@backstitch/saga/definition';
import * as fc from 'fast-check';
import { wasRepeatedSinceDeadline } from '../../services/order/src/domain/requests.ts';
import { actions } from './actions.ts';
import { flushOutbox } from './broker.ts';
import { getCustomerId } from './customers.ts';
import { runWithDefinition } from './definitions.ts';
import { assertEndState, assertNoPaidOrderExpired } from './invariants.ts';
import { wakeWaitingJobs } from './jobs.ts';
import { findStalledOrderIds, fixRefusedRefundChecks, resolveOrder } from './operator.ts';
import {
  createPlanArbitrary,
  type FaultGroup,
  getEnabledActions,
  getOrderId,
  getOrderIndex,
  type Plan,
} from './plan.ts';
import type { Rules } from './rules.ts';
import { queueInput, submitInput } from './services.ts';
import { type Observer, SimulationState } from './simulation-state.ts';
import { deliverWebhooks, pollFailedRefunds } from './stripe/actions.ts';
import { expireOrders, repeatOverdueRequests } from './timeouts.ts';
import { ViolationError } from './violation.ts';
import { createWiring, type Wiring } from './wiring.ts';

const RUNS_PER_SEED = 100;
const MAX_STEPS_TO_DRAIN = 10_000;
const MAX_TIMER_ROUNDS = 8;
/** Longer than every deadline and every interval between repeats. */
const TIMER_ROUND_MS = 3_600_000;

function computeTotalCents({ stockLevels }: SimulationState, items: Line[]): number {
  return items.reduce(
    (sum, { sku, quantity }) => sum + quantity * (stockLevels.get(sku)?.priceCents ?? 0),
    0,
  );
}

function placeOrders(simulation: SimulationState, { orders }: Plan): void {
  for (const [index, { versionAge, stripePaymentMethod, ...request }] of orders.entries()) {
    if (simulation.stripe) request.paymentMethod = stripePaymentMethod;
    const orderId = getOrderId(index);
    // Orders at even indexes have no quote, as if Product were unavailable.
    const quoteCents = index % 2 === 0 ? null : computeTotalCents(simulation, request.items);
    const customerId = getCustomerId(simulation, orderId);
    const customer = customerId === undefined ? undefined : { customerId, maxPendingCount: 1 };
    const placement = { orderId, idempotencyKey: orderId, fingerprint: '', request, quoteCents, customer };
    queueInput(simulation, 'order', { type: 'request.place', ...placement }, (...args) => {
      const { replicaIndex, replicas } = simulation.order;
      simulation.order.replicaIndex = -1 - (versionAge % replicas.length);
      submitInput(...args);
      simulation.order.replicaIndex = replicaIndex;
      simulation.totalCentsAtPlacement.set(orderId, computeTotalCents(simulation, request.items));
    });
  }
}

function drainTasks(simulation: SimulationState): void {
  for (let stepCount = 0; simulation.readyTasks.length + simulation.delayedTasks.length > 0; stepCount++) {
    assert(stepCount < MAX_STEPS_TO_DRAIN, `tasks are still queued after ${MAX_STEPS_TO_DRAIN} steps`);
    // Delayed tasks run only when no task is ready, which maximizes their delay.
    if (simulation.readyTasks.length === 0) actions.resume(simulation, 0);
    actions.step(simulation, 0);
  }
}

/** Ends every fault except permanent refusals, which only `resolveOrder` ends. */
function endFaults(simulation: SimulationState): void {
  simulation.isBreakerOpen = false;
  for (const service of simulation.services.keys()) {
    Object.assign(simulation.getService(service), {
      isRelayPaused: false,
      isPreviousRelease: false,
      replicaIndex: -1,
    });
    flushOutbox(simulation, service);
  }
}

/** Returns the ids of the pending orders that are paid, and whose request has not been repeated since the deadline. */
function findPaidPendingOrderIds({ orders, payments, faultGroups }: SimulationState): string[] {
  return [...orders.values()]
    .filter((order) => order.status === 'APPROVAL_PENDING' && !wasRepeatedSinceDeadline(order))
    .filter(
      ({ orderId }) => payments.get(orderId)?.status === 'CAPTURED' && faultGroups.includes('lost-events'),
    )
    .map(({ orderId }) => orderId);
}

/** Lets Stripe finish, fires the polls and the repeat timer, fires the expiry timer and resolves stalls, and drains the task queues after each. */
function runTimerRound(simulation: SimulationState, roundIndex: number): void {
  const paidOrderIds = findPaidPendingOrderIds(simulation);
  simulation.actualTimeMs += TIMER_ROUND_MS;
  simulation.stripe?.settlePending();
  // With lost events, no more webhooks arrive either, so only polling finds Stripe's changes.
  if (!simulation.faultGroups.includes('lost-events')) deliverWebhooks(simulation);
  wakeWaitingJobs(simulation);
  fixRefusedRefundChecks(simulation);
  pollFailedRefunds(simulation);
  const expiredOrderIds = repeatOverdueRequests(simulation);
  drainTasks(simulation);
  expireOrders(simulation, expiredOrderIds);
  drainTasks(simulation);
  assertNoPaidOrderExpired(simulation, paidOrderIds);
  for (const [index, orderId] of findStalledOrderIds(simulation).entries())
    resolveOrder(simulation, orderId, (index + roundIndex) % 2 === 0 ? 'fix and retry' : 'settle');
  drainTasks(simulation);
}

function hasWaitingOrders(simulation: SimulationState): boolean {
  const isAnyOrderWaiting = simulation.orders
    .values()
    .some((order) => !isFinal(order.status) || order.repeatedAtMs !== null);
  return isAnyOrderWaiting || findStalledOrderIds(simulation).length > 0 || simulation.getJobs().length > 0;
}

/** Applies the actions of `plan`, ends the faults, and runs until no order is waiting. Throws on a violation. */
function runPlan(wiring: Wiring, plan: Plan, recordObservation: Observer): void {
  const simulation = new SimulationState(wiring, plan, recordObservation, submitInput);
  placeOrders(simulation, plan);
  const enabledActions = getEnabledActions(plan.faultGroups);
  for (const { kind, choice } of plan.actions)
    actions[enabledActions.has(kind) ? kind : 'step'](simulation, choice);

  endFaults(simulation);
  drainTasks(simulation);
  // At Stripe, a refund may have failed that nothing waits for.
  const minRoundCount = simulation.stripe ? 1 : 0;
  for (
    let index = 0;
    index < MAX_TIMER_ROUNDS && (index < minRoundCount || hasWaitingOrders(simulation));
    index++
  )
    runTimerRound(simulation, index);
  assertEndState(simulation);
}

export interface Failure {
  seed: number;
  violation: string;
  /** The smallest failing plan that shrinking found. */
  plan: Plan;
  trace: string[];
}

function createFailure(wiring: Wiring, seed: number, plan: Plan, error: unknown): Failure {
  const trace: string[] = [];
  assert.throws(() =>
    runWithDefinition(wiring.saga, () =>
      runPlan(wiring, plan, (description, orderId) =>
        trace.push(`${(orderId ? `order ${getOrderIndex(orderId)}` : '').padEnd(8)} ${description}`),
      ),
    ),
  );
  return { seed, violation: (error as Error).message, plan, trace };
}

/** What a simulation runs. */
export interface Subject {
  rules: Rules;
  saga: SagaDefinition;
  /** The groups that every run enables. By default each run enables a random subset of all groups. */
  faultGroups?: FaultGroup[];
}

export interface SimulationOptions {
  seed: number;
  sagas: number;
  /** Report only a violation of this check. */
  check?: string;
  /** Whether to reduce a failing run to a short one. The default is true. */
  shouldShrink?: boolean;
}

export interface SimulationResult {
  sagaCount: number;
  /** The count of each observation, by its description. */
  coverage: Map<string, number>;
  failure?: Failure;
}

/** Runs consecutive seeds from `options.seed` until `options.sagas` sagas have run or one has failed. */
export async function runSimulation(
  { rules, saga, faultGroups }: Subject,
  options: SimulationOptions,
  onProgress?: (sagaCount: number) => void,
): Promise<SimulationResult> {
  const coverage = new Map<string, number>();
  const countObservation: Observer = (description) =>
    coverage.set(description, (coverage.get(description) ?? 0) + 1);
  const wiring = createWiring(rules, saga);
  let sagaCount = 0;
  const property = fc.property(createPlanArbitrary(faultGroups), (plan) => {
    sagaCount += plan.orders.length;
    try {
      runWithDefinition(wiring.saga, () => runPlan(wiring, plan, countObservation));
    } catch (error) {
      const isOtherCheck =
        options.check !== undefined && error instanceof ViolationError && error.check !== options.check;
      if (!isOtherCheck) throw error;
    }
  });
  let { seed } = options;
  let failure: Failure | undefined;
  const captureFailure: fc.Plugin<[Plan]> = () => ({
    onAllRunsComplete({ counterexample, errorInstance }) {
      if (counterexample) failure = createFailure(wiring, seed, counterexample[0], errorInstance);
    },
  });
  // fast-check's default bias would generate many short plans.
  const plugins = [fc.unbiased(), captureFailure];
  for (; sagaCount < options.sagas && failure === undefined; seed++) {
    await fc.assert(property, {
      seed,
      numRuns: RUNS_PER_SEED,
      endOnFailure: options.shouldShrink === false,
      plugins,
      noDefaultPlugins: true,
    });
    onProgress?.(sagaCount);
  }
  return { sagaCount, coverage, failure };
}
