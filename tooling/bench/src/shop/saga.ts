import type { Line } from '@backstitch/contracts';

export interface Order {
  id: string;
  email: string;
  items: Line[];
  paymentMethod: string;
}

export type FinalStatus = 'COMPLETED' | 'CANCELED';

/** Every step is idempotent. */
export interface Steps {
  /** Stores `order`, reserves its stock, and returns its total in cents. */
  reserve(order: Order): Promise<number>;
  /** Returns whether the card was charged. */
  charge(order: Order, totalCents: number): Promise<boolean>;
  mail(order: Order, totalCents: number): Promise<void>;
  /** Stores the order's final status, and sells or releases its stock. */
  settle(outcome: { id: string; status: FinalStatus }): Promise<void>;
}

/** Runs `step` through a workflow engine, which persists its result. */
export type StepRunner = <Result>(name: string, step: () => Promise<Result>) => Promise<Result>;

/** The saga of every system but Backstitch, in the fewest steps that do the work. */
export async function runSaga(order: Order, steps: Steps, runStep: StepRunner): Promise<FinalStatus> {
  const totalCents = await runStep('reserve', () => steps.reserve(order));
  const isPaid = await runStep('charge', () => steps.charge(order, totalCents));
  if (isPaid) await runStep('mail', () => steps.mail(order, totalCents));
  const status = isPaid ? 'COMPLETED' : 'CANCELED';
  await runStep('settle', () => steps.settle({ id: order.id, status }));
  return status;
}
