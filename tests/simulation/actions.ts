import { getErrorMessage, Unavailable } from '@backstitch/messaging/errors';
import type { SagaState } from '@backstitch/saga/decision';
import { pickVariant, type SagaVariant } from '@backstitch/saga/variant';
import type { StockLevel } from '../../services/product/src/domain/stock-level.ts';
import { flushOutbox, publishMessage, queueDelivery } from './broker.ts';
import { assertOrderInvariants, assertStockInvariants } from './invariants.ts';
import { JOB_KINDS, releaseJob, wakeWaitingJobs } from './jobs.ts';
import { findStalledOrderIds, RESOLUTIONS, resolveOrder } from './operator.ts';
import { type ActionKind, SCARCE_SKUS } from './plan.ts';
import { backUpDatabase, restoreDatabase } from './recovery.ts';
import { removeItem, selectItem } from './selection.ts';
import { queueInput } from './services.ts';
import { getJobKey, type Job, type SimulationState, type Task } from './simulation-state.ts';
import { stripeActions } from './stripe/actions.ts';
import { expireOrders, repeatOverdueRequests } from './timeouts.ts';
import { ViolationError } from './violation.ts';

const REDELIVERY_COUNT_AFTER_CRASH = 3;

function selectScarceStockLevel({ stockLevels }: SimulationState, choice: number): StockLevel[] {
  return selectItem(SCARCE_SKUS, choice).flatMap((sku) => stockLevels.get(sku) ?? []);
}

function findLeasedJobs(simulation: SimulationState): Job[] {
  return simulation.getJobs().filter(({ lease }) => lease !== null);
}

function crashService(simulation: SimulationState, service: string): void {
  simulation.recordObservation(`faults: ${service} crashes`);
  for (const tasks of [simulation.readyTasks, simulation.delayedTasks])
    tasks.splice(0, tasks.length, ...tasks.filter(({ volatileOwner }) => volatileOwner !== service));
  for (const job of findLeasedJobs(simulation)) if (job.service === service) releaseJob(simulation, job);
  // Redelivers events that were published but not marked as sent, or handled before their offset was committed.
  for (const delivery of simulation.deliveries.slice(-REDELIVERY_COUNT_AFTER_CRASH))
    queueDelivery(simulation, delivery);
}

/** Runs `task`, and delays it if its replica does not know the order's version. */
function runTask(simulation: SimulationState, task: Task): void {
  try {
    task.run();
  } catch (error) {
    if (error instanceof ViolationError) throw error;
    if (!(error instanceof Unavailable))
      throw new ViolationError(
        'no-dead-letter',
        task.orderId,
        `has an input that fails: ${getErrorMessage(error)}`,
      );
    simulation.recordObservation('versions: an input of a newer version is retried', task.orderId);
    simulation.delayedTasks.push(task);
  }
}

export const actions: Record<ActionKind, (simulation: SimulationState, choice: number) => void> = {
  ...stripeActions,
  step(simulation, choice) {
    for (const task of removeItem(simulation.readyTasks, choice)) {
      runTask(simulation, task);
      assertOrderInvariants(simulation, task.orderId);
      if (task.delivery?.to === 'product') assertStockInvariants(simulation);
    }
  },
  'many steps'(simulation, choice) {
    for (let index = 0; index < choice; index++) actions.step(simulation, choice + index);
  },
  delay: (simulation, choice) => simulation.delayedTasks.push(...removeItem(simulation.readyTasks, choice)),
  resume: (simulation, choice) => simulation.readyTasks.push(...removeItem(simulation.delayedTasks, choice)),
  duplicate(simulation, choice) {
    for (const delivery of selectItem(simulation.deliveries, choice)) queueDelivery(simulation, delivery);
  },
  // After the inboxes are cleared, only the stored state can reject the redelivered events.
  'prune inbox'(simulation) {
    simulation.recordObservation('faults: the inboxes are pruned and all events replayed');
    for (const service of simulation.services.keys()) simulation.getService(service).database.inbox.clear();
    for (const delivery of simulation.deliveries) queueDelivery(simulation, delivery);
  },
  crash(simulation, choice) {
    for (const service of selectItem(simulation.services.keys(), choice)) crashService(simulation, service);
  },
  'lose lease'(simulation, choice) {
    for (const job of selectItem(findLeasedJobs(simulation), choice)) {
      simulation.recordObservation(`faults: a ${job.kind} job outlasts its lease`, job.orderId);
      releaseJob(simulation, job);
    }
  },
  'toggle breaker'(simulation) {
    simulation.isBreakerOpen = !simulation.isBreakerOpen;
    simulation.recordObservation(`faults: the breaker ${simulation.isBreakerOpen ? 'opens' : 'closes'}`);
  },
  'lose request': (simulation) => simulation.callFaults.push('lose request'),
  'lose reply': (simulation) => simulation.callFaults.push('lose reply'),
  'late request': (simulation) => simulation.callFaults.push('late request'),
  // Models the worst case for an expiry: the grace period has elapsed, so Order does not wait for the answers.
  'advance time'(simulation, choice) {
    simulation.actualTimeMs += choice * 100;
    wakeWaitingJobs(simulation);
    expireOrders(simulation, repeatOverdueRequests(simulation));
  },
  cancel(simulation, choice) {
    for (const orderId of selectItem(simulation.orders.keys(), choice))
      queueInput(simulation, 'order', { type: 'request.cancel', orderId });
  },
  reprice(simulation, choice) {
    if (simulation.product.isRecovering) return;
    for (const stockLevel of selectScarceStockLevel(simulation, choice)) {
      const priceCents = 70 + choice;
      const priceRaisedAtMs =
        priceCents > stockLevel.priceCents ? simulation.getNowMs('product') : stockLevel.priceRaisedAtMs;
      simulation.stockLevels.set(stockLevel.sku, { ...stockLevel, priceCents, priceRaisedAtMs });
    }
  },
  restock(simulation, choice) {
    if (simulation.product.isRecovering) return;
    for (const { sku, ...stockLevel } of selectScarceStockLevel(simulation, choice)) {
      simulation.stockLevels.set(sku, { sku, ...stockLevel, available: stockLevel.available + 2 });
      for (const unitCounts of [simulation.product.database.stockedUnits, simulation.physicalUnits])
        unitCounts.set(sku, (unitCounts.get(sku) ?? 0) + 2);
    }
  },

  'skew clock'(simulation, choice) {
    for (const service of selectItem(simulation.services.keys(), choice)) {
      simulation.getService(service).clockSkewMs = (choice - 30) * 500;
      simulation.recordObservation(`faults: the clock of ${service} jumps`);
    }
  },
  'back up'(simulation) {
    simulation.recordObservation('recovery: the databases are backed up');
    for (const service of simulation.services.keys()) backUpDatabase(simulation, service);
  },
  // The backup then has unsent charges, which are sent right afterwards without their results being published.
  'back up during outage'(simulation) {
    if (!simulation.isBreakerOpen) return;
    actions['back up'](simulation, 0);
    actions['toggle breaker'](simulation, 0);
    simulation.payment.isRelayPaused = true;
    simulation.recordObservation('faults: the relay of payment pauses');
    simulation.readyTasks.push(...simulation.delayedTasks.splice(0));
  },
  'toggle relay'(simulation, choice) {
    for (const service of selectItem(simulation.services.keys(), choice)) {
      simulation.getService(service).isRelayPaused = !simulation.getService(service).isRelayPaused;
      simulation.recordObservation(
        `faults: the relay of ${service} ${simulation.getService(service).isRelayPaused ? 'pauses' : 'resumes'}`,
      );
      flushOutbox(simulation, service);
    }
  },
  restore(simulation, choice) {
    for (const service of selectItem(simulation.services.keys(), choice))
      restoreDatabase(simulation, service, choice % 2 === 1);
  },
  'lose event'(simulation, choice) {
    // A recovery that lacks records is blocked until `saga reconcile`, which is not modelled.
    const isLosable = ({ delivery }: Task): boolean =>
      delivery !== undefined && !simulation.getService(delivery.to).isRecovering;
    for (const task of selectItem(simulation.readyTasks.filter(isLosable), choice)) {
      simulation.readyTasks.splice(simulation.readyTasks.indexOf(task), 1);
      simulation.recordObservation(
        `faults: ${task.delivery?.message.body.type} to ${task.delivery?.to} is lost`,
        task.orderId,
      );
    }
  },
  'toggle version'(simulation, choice) {
    for (const service of selectItem(simulation.services.keys(), choice))
      simulation.getService(service).isPreviousRelease = !simulation.getService(service).isPreviousRelease;
  },
  'switch replica'(simulation, choice) {
    for (const [name, service] of selectItem(simulation.services, choice)) {
      if (service.isRecovering || service.replicas.length === 1) return;
      service.replicaIndex = (service.replicaIndex + 1) % service.replicas.length;
      simulation.recordObservation(
        `versions: a replica of ${name} knows version ${service.replica.saga.version}`,
      );
    }
  },
  // Models a step that was added without a new version of the definition, so Payment still charges on `stock.reserved`.
  'reject in new step'(simulation, choice) {
    const heldReservations = simulation.reservations
      .values()
      .filter(({ status, sagaVersion }: SagaState) => status === 'HELD' && !sagaVersion);
    for (const reservation of selectItem(heldReservations, choice)) {
      const { orderId } = reservation;
      simulation.recordObservation('versions: a new step rejects a reserved order', orderId);
      simulation.orderIdsRejectedByNewStep.add(orderId);
      const reason = choice % 5 === 0 ? 'deadline_exceeded' : 'out_of_stock';
      const body = { type: 'stock.rejected', orderId, reason, ...pickVariant(reservation as SagaVariant) };
      publishMessage(simulation, 'product', { body, occurredAtMs: simulation.actualTimeMs });
    }
  },
  'refuse calls'(simulation, choice) {
    const jobIds = [...simulation.orders.keys()].flatMap((orderId) =>
      JOB_KINDS.map((kind) => ({ kind, orderId })),
    );
    for (const jobId of selectItem(jobIds, choice)) simulation.refusedJobKeys.add(getJobKey(jobId));
  },
  resolve(simulation, choice) {
    for (const orderId of selectItem(findStalledOrderIds(simulation), choice))
      for (const resolution of selectItem(RESOLUTIONS, choice)) resolveOrder(simulation, orderId, resolution);
  },
};
