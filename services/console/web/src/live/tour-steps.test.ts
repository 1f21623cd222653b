import { describe, expect, it } from 'vitest';
import { getFirstOrderStep, getSecondOrderStep } from './tour-steps.ts';

const createHealth = (...killedNames) => ({
  faultsEnabled: true,
  parts: killedNames.map((name) => ({ name, state: 'killed' })),
});
const createTimeline = (order, stockStatuses = [], obstacle = null) => ({
  order: { maxTotalCents: null, ...order },
  steps: stockStatuses.map((to) => ({ service: 'product', to })),
  unreachable: [],
  obstacle,
});

describe('the tour', () => {
  it.each([
    ['deadline_exceeded', 'because its deadline passed'],
    ['customer_request', 'because a cancellation was requested'],
  ])('names the reason %s of a compensation', (reason, expected) => {
    const timeline = createTimeline({ status: 'CANCEL_PENDING', reason }, ['HELD', 'RELEASED']);
    expect(getSecondOrderStep(timeline, createHealth('payment'))).toEqual({
      stepIndex: 2,
      text: expect.stringContaining(expected),
      action: { type: 'start', component: 'payment' },
    });
  });

  it('does not call a refusal a compensation, and offers another attempt', () => {
    const timeline = createTimeline({ status: 'CANCELED', reason: 'out_of_stock' }, ['REJECTED']);
    const { text, action } = getSecondOrderStep(timeline, createHealth('payment'));
    expect(text).toMatch(/not enough stock.*nothing to undo/);
    expect(text).not.toContain('compensation');
    expect(action).toEqual({ type: 'killAndOrder' });
  });

  it.each([getFirstOrderStep, getSecondOrderStep])('offers to start a killed Product in %o', (getStep) => {
    const order = { status: 'CANCEL_PENDING', waitingFor: 'stock release' };
    const step = getStep(createTimeline(order, [], 'Product is down.'), createHealth('product', 'payment'));
    expect(step.text).toBe('The order is waiting for stock release. Product is down.');
    expect(step.action).toEqual({ type: 'start', component: 'product' });
  });

  it('offers to kill Payment only once the first order has completed', () => {
    const getAction = (order) => getFirstOrderStep(createTimeline(order), createHealth()).action?.type;
    expect(getAction({ status: 'APPROVAL_PENDING' })).toBeUndefined();
    expect(getAction({ status: 'CANCELED', reason: 'out_of_stock' })).toBe('order');
    expect(getAction({ status: 'COMPLETED' })).toBe('killAndOrder');
  });
});
