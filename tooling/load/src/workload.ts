import type { Line, StripeTestPaymentMethod, TestCard } from '@backstitch/contracts';
import { type Coordination, coordinationModes } from '@backstitch/saga/definition';
import { createSeededRandom, type Weights } from './random.ts';

type Range = readonly [min: number, max: number];

type PaymentMethod = TestCard | StripeTestPaymentMethod;

/** `mixed` draws one of the coordination modes for each order. */
export const loadCoordinations = [...coordinationModes, 'mixed'] as const;
export type LoadCoordination = (typeof loadCoordinations)[number];

export interface Workload {
  seed: number;
  /** Every SKU must exist in the catalog. */
  skus: readonly string[];
  /** An order names each SKU once, so it never has more lines than there are SKUs. */
  lines: Range;
  unitsPerLine: Range;
  cards: Weights<PaymentMethod>;
  /** One value is picked for each order. If undefined, Order's default deadline applies. */
  deadlinesSeconds?: readonly number[];
  /** If undefined, the orders do not name a mode, and so are choreographed. */
  coordination?: LoadCoordination;
}

export interface OrderBody {
  email: string;
  items: Line[];
  paymentMethod: PaymentMethod;
  deadlineSeconds?: number;
  coordination?: Coordination;
}

export function createNumberedSkus(count: number): string[] {
  return Array.from({ length: count }, (_, index) => `SKU-${String(index).padStart(6, '0')}`);
}

export const standardWorkload: Workload = {
  seed: 1,
  skus: createNumberedSkus(100),
  lines: [1, 2],
  unitsPerLine: [1, 3],
  cards: { card_ok: 9, card_declined: 1 },
};

/** Returns a function that generates the next order. Equal workloads generate equal sequences. */
export function createOrderGenerator(overrides: Partial<Workload> = {}): () => OrderBody {
  const workload = { ...standardWorkload, ...overrides };
  const { seed, lines, unitsPerLine, cards, deadlinesSeconds, coordination } = workload;
  const skus = [...new Set(workload.skus)];
  if (skus.length === 0) throw new Error('A workload needs at least one SKU.');
  const random = createSeededRandom(seed);

  return () => {
    const lineCount = Math.min(random.drawInteger(...lines), skus.length);
    const selectedSkus = new Set<string>();
    while (selectedSkus.size < lineCount) selectedSkus.add(random.pick(skus));
    return {
      email: 'shopper@example.com',
      items: Array.from(selectedSkus, (sku) => ({ sku, quantity: random.drawInteger(...unitsPerLine) })),
      paymentMethod: random.pickWeighted(cards),
      deadlineSeconds: deadlinesSeconds && random.pick(deadlinesSeconds),
      coordination: coordination === 'mixed' ? random.pick(coordinationModes) : coordination,
    };
  };
}
