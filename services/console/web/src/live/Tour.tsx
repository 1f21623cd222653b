import { ApiError } from '@backstitch/client';
import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { client } from '../data/api.ts';
import { useLive } from '../data/live.ts';
import { useTimeline } from '../data/queries.ts';
import { useLastError, useStaleCause } from '../data/staleness.ts';
import { createSessionStore, createStore } from '../data/store.ts';
import { getDefaultPaymentMethod } from '../shop/payment-methods.ts';
import { submitOrder } from '../shop/submit-order.ts';
import { ActionButton, Button } from '../ui/Button.tsx';
import { formatLabel } from '../ui/format.ts';
import {
  getFirstOrderStep,
  getSecondOrderStep,
  INTRODUCTION_STEP,
  TOUR_DEADLINE_SECONDS,
  type TourAction,
  type TourStep,
} from './tour-steps.ts';

const STEP_TITLES = ['Place an order', 'Break something', 'Watch it undo itself'];

export const tourHidden = createStore(localStorage.getItem('tour') === 'hidden');
/** The tour stores only its latest order, and derives its step from that order's state. */
const tourOrder = createSessionStore<{ id: string; isAfterKill: boolean } | null>('tour-order', null);

export function setTourHidden(hidden: boolean): void {
  localStorage.setItem('tour', hidden ? 'hidden' : 'shown');
  tourHidden.set(hidden);
  tourOrder.set(null);
}

async function orderMug(paymentMethod: string, isAfterKill: boolean): Promise<void> {
  const deadlineSeconds = isAfterKill ? TOUR_DEADLINE_SECONDS : 30;
  const id = await submitOrder({ items: [{ sku: 'MUG', quantity: 1 }], paymentMethod, deadlineSeconds });
  tourOrder.set({ id, isAfterKill });
}

function getButtonProps(
  action: TourAction,
  paymentMethod: string,
): { run(): Promise<unknown>; children: string } {
  switch (action.type) {
    case 'order':
      return { children: 'Order a mug', run: () => orderMug(paymentMethod, false) };
    case 'killAndOrder':
      return {
        children: 'Kill Payment and order again',
        run: () => client.killComponent('payment').then(() => orderMug(paymentMethod, true)),
      };
    case 'start':
      return {
        children: `Bring ${formatLabel(action.component)} back`,
        run: () => client.startComponent(action.component),
      };
  }
}

function useTourStep(): TourStep {
  const { health } = useLive();
  const order = tourOrder.useValue();
  const query = useTimeline(order?.id ?? null);
  const staleCause = useStaleCause(query);
  const error = useLastError(query);
  // The stack has been reset since the tour's order was placed.
  const isOrderMissing = error instanceof ApiError && error.status === 404;
  if (order === null || isOrderMissing) return INTRODUCTION_STEP;
  if (query.data === undefined)
    return { stepIndex: order.isAfterKill ? 2 : 0, text: staleCause ?? 'Reading the order…' };
  const step = (order.isAfterKill ? getSecondOrderStep : getFirstOrderStep)(query.data, health);
  return staleCause ? { ...step, text: `${staleCause} When last seen: ${step.text}` } : step;
}

export function Tour(): ReactNode {
  const paymentMethod = getDefaultPaymentMethod(useLive().health.gateway);
  const { stepIndex, text, action } = useTourStep();
  return (
    <section className="card tour" aria-label="Tour">
      <ol>
        {STEP_TITLES.map((name, index) => (
          <li key={name} aria-current={index === stepIndex ? 'step' : undefined}>
            <span>{index < stepIndex ? <Check /> : index + 1}</span>
            <b>{name}</b>
          </li>
        ))}
      </ol>
      <Button variant="quiet" icon={X} aria-label="Hide the tour" onClick={() => setTourHidden(true)} />
      <p aria-live="polite">{text}</p>
      <div>
        {action && <ActionButton variant="primary" {...getButtonProps(action, paymentMethod)} />}
        {stepIndex === STEP_TITLES.length && (
          <Button onClick={() => setTourHidden(true)}>Finish the tour</Button>
        )}
      </div>
    </section>
  );
}
