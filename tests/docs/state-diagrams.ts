import type { Decision, SagaInput, SagaState } from '@backstitch/saga/decision';
import { inputs, NOW_MS } from '../../services/order/src/domain/order.fixture.ts';
import type { Order, OrderInput } from '../../services/order/src/domain/order.ts';
import type { Payment, PaymentInput } from '../../services/payment/src/domain/payment.ts';
import type { Reservation, StockInput } from '../../services/product/src/domain/reservation.ts';
import { baseSaga, runWithDefinition } from '../simulation/definitions.ts';
import { realRules } from '../simulation/rules.ts';

const { decideOrder, decidePayment, decideReservation } = realRules;

/**
 * Returns a Mermaid diagram of the status transitions. It passes each of `possibleInputs` in each reachable state to
 * `listDecisions`, which returns the decisions that can result.
 */
function createStateDiagram<State extends SagaState, Input extends SagaInput>(
  possibleInputs: Input[],
  listDecisions: (state: State | undefined, input: Input) => Decision<State>[],
): string {
  const states = new Map<string, State | undefined>([['', undefined]]);
  const inputTypesByTransition = new Map<string, Set<string>>();
  for (const before of states.values()) {
    for (const input of possibleInputs) {
      for (const { state: after, events = [] } of listDecisions(before, input)) {
        if (after === undefined) continue;
        states.set(JSON.stringify(after), after);
        if (after.status === before?.status) continue;
        const transition = `${before?.status ?? '[*]'} --> ${after.status}: INPUTS${events.map(({ type }) => `<br>⇒ ${type}`).join('')}`;
        inputTypesByTransition.set(
          transition,
          (inputTypesByTransition.get(transition) ?? new Set<string>()).add(input.type),
        );
      }
    }
  }
  const lines = [...inputTypesByTransition].map(
    ([transition, types]) => `  ${transition.replace('INPUTS', [...types].join('<br>'))}`,
  );
  return ['```mermaid', 'stateDiagram-v2', ...lines, '```'].join('\n');
}

// `mailFailed` is omitted: it only increments a counter, so the set of states would be infinite.
const { place, reserved, captured, declined, mailFailed: _mailFailed, ...otherInputs } = inputs;
const { orderId, items, paymentToken, deadlineAtMs } = reserved;
const cancelRequest = { type: 'order.cancel_requested', orderId, reason: 'customer_request' } as const;
const decisionTimesMs = [NOW_MS, deadlineAtMs];
const stockLevels = new Map([
  ['MUG', { sku: 'MUG', priceCents: 1_200, available: 5, held: 0, sold: 0, priceRaisedAtMs: 0, inferred: 0 }],
]);

/** Returns whether the input can arrive for `order`. Only a cancel request causes a reversal, or releases a paid order. */
function canArrive(order: Order | undefined, { type }: OrderInput): boolean {
  if (order?.status === 'CANCEL_PENDING') return true;
  if (type === 'payment.reversed') return false;
  return order?.payment !== 'captured' || !['stock.released', 'payment.declined'].includes(type);
}

/** The diagrams, keyed by their heading in docs/saga.md. Order's shows the saga without any added step. */
export const stateDiagrams: Record<string, string> = {
  Product: createStateDiagram<Reservation, StockInput>(
    [
      { type: 'stock.reserve', orderId, items, ceilingCents: null, paymentToken, deadlineAtMs },
      { type: 'stock.commit', orderId },
      { ...cancelRequest, type: 'stock.release' },
    ],
    (state, input) => decisionTimesMs.map((nowMs) => decideReservation(state, input, stockLevels, nowMs)),
  ),
  Payment: createStateDiagram<Payment, PaymentInput>(
    [
      { ...reserved, type: 'payment.charge' },
      { ...cancelRequest, type: 'payment.reverse' },
      { type: 'charge.due', orderId },
      { type: 'gateway.captured', orderId },
      { type: 'gateway.declined', orderId },
      { type: 'gateway.barred', orderId },
      { type: 'gateway.reversed', orderId, refundedCents: 0 },
      { type: 'operator.settle', orderId },
      { type: 'ledger.charged', orderId },
    ],
    (state, input) =>
      // The gateway can respond only if `possiblySent` is set.
      input.type.startsWith('gateway.') && !state?.possiblySent
        ? []
        : decisionTimesMs.flatMap((nowMs) =>
            [false, true].map((isRecovering) =>
              decidePayment(state, input, { nowMs, canCallNow: false, isRecovering }),
            ),
          ),
  ),
  Order: createStateDiagram(
    [place, reserved, captured, declined, ...Object.values(otherInputs)],
    (state: Order | undefined, input) =>
      canArrive(state, input)
        ? [
            runWithDefinition(baseSaga, () =>
              decideOrder(state, input, input.type === 'answer.overdue' ? deadlineAtMs : NOW_MS),
            ),
          ]
        : [],
  ),
};
