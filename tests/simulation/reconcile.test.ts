import { checkOrder } from '@backstitch/audit';
import { isFinal, orderSaga } from '@backstitch/contracts';
import { createMessageRouter } from '@backstitch/saga/routing';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { decideOrder } from '../../services/order/src/domain/decide.ts';
import { decidePayment } from '../../services/payment/src/domain/decide.ts';
import { decideReservation } from '../../services/product/src/domain/decide.ts';
import { getOrderIdLowerBound } from '../../tooling/audit/src/order-ids.ts';
import { planCorrections, planResumption } from '../../tooling/audit/src/reconcile/correction-plan.ts';
import { planRestore } from '../../tooling/audit/src/reconcile/restore-plan.ts';
import { baseSaga } from './definitions.ts';

// The model below has only the three original deciders, so it runs the saga without any added step.
Object.assign(orderSaga, baseSaga);
const participantNames = Object.keys(baseSaga.participants);

const START_MS = 1_000;
const PRICE_CENTS = 250;
const orderId = `${getOrderIdLowerBound(START_MS).slice(0, 13)}-7000-8000-000000000000`;

/** One order in the three real deciders, with a model of the providers and no broker or database. */
function createSaga({ paymentMethod, available }) {
  const stockLevel = {
    sku: 'MUG',
    priceCents: PRICE_CENTS,
    priceRaisedAtMs: 0,
    available,
    held: 0,
    sold: 0,
    inferred: 0,
  };
  const ledger = { orderId, charges: 0, refunds: 0, netCents: 0, mails: 0, mailRefused: false };
  const databases = Object.fromEntries(
    participantNames.map((name) => [name, { state: undefined, jobs: new Map() }]),
  );
  const saga = {
    databases,
    ledger,
    deliveries: [],
    nowMs: START_MS,
    submitInput,
    listActions,
    runActions,
    getRecords,
    runTimerRounds,
  };
  let gatewayOutcome: string | undefined;
  const deciders = {
    order: (state, input) => decideOrder(state, input, saga.nowMs),
    product: (state, input) => decideReservation(state, input, new Map([['MUG', stockLevel]]), saga.nowMs),
    payment: (state, input) =>
      decidePayment(state, input, { nowMs: saga.nowMs, canCallNow: true, isRecovering: false }),
  };

  function submitInput(service, input) {
    const database = databases[service];
    const {
      state,
      events = [],
      schedule,
      unschedule,
    } = deciders[service](database.state, { orderId, ...input });
    database.state = state ?? database.state;
    database.jobs.delete(unschedule);
    if (schedule) database.jobs.set(schedule.kind, schedule.payload);
    for (const event of events)
      for (const name of participantNames) {
        const input = createMessageRouter(orderSaga, name)(event);
        if (input) saga.deliveries.push({ from: service, name, event: input });
      }
  }

  const jobRunners = {
    charge({ paymentToken }) {
      if (gatewayOutcome === undefined) {
        expect(paymentToken).toBe(paymentMethod);
        gatewayOutcome = paymentToken === 'card_ok' ? 'captured' : 'declined';
        if (gatewayOutcome === 'captured') Object.assign(ledger, { charges: 1, netCents: PRICE_CENTS });
      }
      return { type: `gateway.${gatewayOutcome}` };
    },
    reverse() {
      gatewayOutcome ??= 'barred';
      Object.assign(ledger, { refunds: ledger.charges, netCents: 0 });
      return { type: 'gateway.reversed', refundedCents: ledger.charges * PRICE_CENTS };
    },
    mail() {
      ledger.mails = 1;
      return { type: 'mailer.sent' };
    },
  };

  /** Returns a function for each event that can be delivered and each job that can run. */
  function listActions() {
    const deliveries = saga.deliveries.map(({ name, event }, index) => () => {
      saga.deliveries.splice(index, 1);
      submitInput(name, event);
    });
    const jobs = participantNames.flatMap((name) =>
      Array.from(databases[name].jobs, ([kind, payload]) => () => {
        databases[name].jobs.delete(kind);
        if (kind !== 'charge' || databases.payment.state.status === 'CHARGING')
          submitInput(name, jobRunners[kind](payload));
      }),
    );
    return [...deliveries, ...jobs];
  }

  function runActions() {
    for (let [action] = listActions(); action; [action] = listActions()) action();
  }

  function getRecords() {
    const { order, product, payment } = databases;
    return { orderId, order: order.state, product: product.state, payment: payment.state, providers: ledger };
  }

  /** Runs every action and then fires Order's timers, for four rounds. */
  function runTimerRounds() {
    for (let round = 0; round < 4; round++) {
      runActions();
      submitInput('order', { type: 'deadline.passed' });
      saga.nowMs += 20_000;
      submitInput('order', { type: 'answer.overdue', lastRepeatedAtMs: databases.order.state?.repeatedAtMs });
    }
  }

  const request = {
    email: 'a@example.com',
    items: [{ sku: 'MUG', quantity: 1 }],
    paymentMethod,
    maxTotalCents: null,
    deadlineSeconds: 30,
  };
  const placement = {
    type: 'request.place',
    idempotencyKey: 'key',
    fingerprint: '',
    quoteCents: PRICE_CENTS,
    request,
  };
  return { saga, placeOrder: () => submitInput('order', placement) };
}

const scenarios = fc.record({
  paymentMethod: fc.constantFrom('card_ok', 'card_ok', 'card_declined'),
  available: fc.constantFrom(1, 1, 1, 0),
  /** The index of the next action, or -1 for a cancel request. */
  choices: fc.array(fc.integer({ min: -1, max: 11 }), { maxLength: 24, size: 'max' }),
  backupStep: fc.nat(16),
  areEventsLost: fc.boolean(),
});

const RARE_SCENARIOS = [
  // Only Payment has a record of the order, from its cancel request.
  { paymentMethod: 'card_ok', available: 1, choices: [-1, 2], backupStep: 0, areEventsLost: false },
  // The order is paid, and Order has consumed neither `stock.reserved` nor `payment.captured`.
  { paymentMethod: 'card_ok', available: 1, choices: [0, 1, 1], backupStep: 0, areEventsLost: true },
];

it.each(participantNames)(
  'a reconciliation restores the guarantees for a backup of %s from any step',
  async (service) => {
    const finalStatuses = new Set();
    const property = fc.property(scenarios, ({ choices, backupStep, areEventsLost, ...options }) => {
      const { saga, placeOrder } = createSaga(options);
      const applyCorrection = (correction) => {
        for (const input of correction?.inputs ?? []) saga.submitInput(correction.service, input);
      };
      let backup = structuredClone(saga.databases[service]);
      let wasCanceled = false;
      placeOrder();
      for (const [step, choice] of choices.entries()) {
        if (step < backupStep) backup = structuredClone(saga.databases[service]);
        const actions = saga.listActions();
        wasCanceled ||= choice < 0;
        if (choice < 0) saga.submitInput('order', { type: 'request.cancel' });
        else actions[choice % actions.length]?.();
      }
      const wasPaid = saga.ledger.netCents > 0;
      saga.databases[service] = backup;
      // Kafka has deleted the service's own events, or it would have recovered by itself. `areEventsLost` deletes all others too.
      saga.deliveries = saga.deliveries.filter(({ from }) => !areEventsLost && from !== service);

      applyCorrection(planRestore(service, saga.getRecords(), saga.nowMs));
      expect(planRestore(service, saga.getRecords(), saga.nowMs)).toBeUndefined();
      saga.runActions();
      planResumption(saga.getRecords()).forEach(applyCorrection);
      saga.runTimerRounds();
      if (checkOrder(saga.getRecords()).length > 0)
        planCorrections(saga.getRecords(), saga.nowMs).forEach(applyCorrection);
      saga.runTimerRounds();

      const { order } = saga.getRecords();
      expect(checkOrder(saga.getRecords())).toEqual([]);
      if (order !== undefined) expect(order.status).toSatisfy(isFinal);
      if (wasPaid && !wasCanceled)
        expect(order).toMatchObject({ status: 'COMPLETED', totalCents: PRICE_CENTS });
      finalStatuses.add(order?.status);
    });
    await fc.assert(property, {
      seed: 1,
      numRuns: 3_000,
      examples: RARE_SCENARIOS.map((scenario) => [scenario]),
    });
    expect([...finalStatuses]).toEqual(expect.arrayContaining(['COMPLETED', 'CANCELED']));
  },
);
