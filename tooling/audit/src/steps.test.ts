import { correctionSchemas } from '@backstitch/contracts';
import { describe, expect, it, vi } from 'vitest';
import { runAudit } from './audit.ts';
import { checkOrder } from './order-checks.ts';
import { planCorrections } from './reconcile/correction-plan.ts';
import { planRestore } from './reconcile/restore-plan.ts';
import {
  createCanceledOrder,
  createCompletedOrder,
  createOrderId,
  createOrderOnly,
  createSources,
} from './shop.fixture.ts';
import { mayBeStuck } from './stuck.ts';

// Version 2 of this definition has the participant `courier`, between Product and Payment.
vi.mock('@backstitch/contracts', async (importOriginal) => {
  const contracts = await importOriginal();
  const [reserve, ...laterSteps] = contracts.orderSaga.steps.filter(({ sinceVersion }) => !sinceVersion);
  const book = {
    participant: 'courier',
    kind: 'compensatable',
    sinceVersion: 2,
    description: 'pickup',
    command: 'courier.book',
    success: 'courier.booked',
    failure: 'courier.refused',
    compensation: {
      description: 'pickup cancellation',
      command: 'courier.cancel',
      success: 'courier.canceled',
    },
  };
  const statuses = { BOOKED: 'succeeded', REFUSED: 'failed', CANCELING: 'pending', CANCELED: 'compensated' };
  const participants = { ...contracts.orderSaga.participants, courier: { topic: 'courier', statuses } };
  return {
    ...contracts,
    orderSaga: { ...contracts.orderSaga, version: 2, participants, steps: [reserve, book, ...laterSteps] },
    participantNames: Object.keys(participants),
  };
});

const orderId = createOrderId(1_000);
const completed = createCompletedOrder(orderId);
const canceled = createCanceledOrder(orderId);
const variant = { sagaVersion: 2, coordination: 'orchestration' };

/** Returns `records` as those of an orchestrated order of version 2, whose courier record has `status`. */
function addCourier(records, status) {
  const rows = { ...records, courier: status && { orderId, status, reason: null } };
  for (const name of ['order', 'product', 'payment', 'courier']) rows[name] &&= { ...rows[name], ...variant };
  return rows;
}

const listEventTypes = (correction) => correction?.inputs.map(({ event }) => event.type);

describe('the checks of an added step', () => {
  it.each([
    ['a completed order', addCourier(completed, 'BOOKED')],
    ['a compensated order', addCourier(canceled, 'CANCELED')],
    ['a refused order', addCourier(canceled, 'REFUSED')],
    ['an order that was canceled before the step', addCourier(canceled, undefined)],
    ['an order that was placed before the step existed', completed],
  ])('pass for %s', (_description, records) => {
    expect(checkOrder(records)).toEqual([]);
  });

  it.each([
    ['2-step-succeeded', 'COMPLETED, but its pickup is missing', addCourier(completed, undefined)],
    ['2-step-succeeded', 'COMPLETED, but its pickup is CANCELED', addCourier(completed, 'CANCELED')],
    ['3-step-compensated', 'CANCELED, but its pickup is BOOKED', addCourier(canceled, 'BOOKED')],
    ['3-step-compensated', 'CANCELED, but its pickup is CANCELING', addCourier(canceled, 'CANCELING')],
    [
      '4-step-has-order',
      'there is no such order, but its pickup is BOOKED',
      addCourier({ orderId }, 'BOOKED'),
    ],
    [
      '4-step-in-version',
      'placed under version 1, which lacks the step, but its pickup is BOOKED',
      { ...completed, courier: { orderId, status: 'BOOKED', reason: null } },
    ],
  ])('report %s: %s', async (check, detail, records) => {
    expect((await runAudit(createSources([records]))).violations).toEqual([{ check, orderId, detail }]);
  });

  it('suspect an order whose compensation awaits a job', () => {
    const canceling = { ...canceled, ...createOrderOnly(orderId, 'CANCEL_PENDING') };
    expect(mayBeStuck(addCourier(canceling, 'CANCELING'))).toBe(true);
    expect(mayBeStuck(addCourier(canceling, 'BOOKED'))).toBe(false);
  });
});

describe('the corrections of an added step', () => {
  it("compensate it for a canceled order, under the order's variant", () => {
    expect(planCorrections(addCourier(canceled, 'BOOKED'), 0)).toMatchObject([
      {
        service: 'courier',
        inputs: [{ type: 'courier.cancel', orderId, reason: 'customer_request', ...variant }],
      },
    ]);
  });

  it('restore it for a completed order', () => {
    expect(planCorrections(addCourier(completed, undefined), 0)).toMatchObject([
      {
        service: 'courier',
        inputs: [{ type: 'restore', event: { type: 'courier.booked', orderId, ...variant } }],
      },
    ]);
  });

  const pending = {
    ...createOrderOnly(orderId, 'APPROVAL_PENDING'),
    product: { ...completed.product, status: 'HELD' },
  };
  it.each([
    ['is CANCELED', addCourier(canceled, 'BOOKED'), ['courier.canceled']],
    ['has a payment', addCourier({ ...pending, payment: completed.payment }, undefined), ['courier.booked']],
    ['has only a reservation', addCourier(pending, undefined), undefined],
    ['is CANCEL_PENDING', addCourier(createOrderOnly(orderId, 'CANCEL_PENDING'), 'BOOKED'), undefined],
    ['was placed before the step existed', completed, undefined],
  ])('rebuild only what is proved for an order that %s', (_description, records, expectedTypes) => {
    expect(listEventTypes(planRestore('courier', records, 0))).toEqual(expectedTypes);
  });

  it.each([
    ['still has to be compensated', addCourier({ ...canceled, order: undefined }, 'BOOKED')],
    ['was refused', addCourier({ ...pending, order: undefined }, 'REFUSED')],
    ['is its only record', addCourier({ orderId }, 'BOOKED')],
  ])('rebuild a lost order as CANCEL_PENDING if the step %s', (_description, records) => {
    const { inputs } = planRestore('order', records, 0);
    expect(inputs.map((input) => correctionSchemas.order.parse(input).event)).toMatchObject([
      { type: 'order.placed', ...variant },
      { type: 'order.cancel_requested', ...variant },
    ]);
  });
});
