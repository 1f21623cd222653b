import type {
  LedgerEntry,
  Line,
  OrderView,
  PaymentView,
  ProductView,
  Recommendations,
} from '@backstitch/contracts';
import { type Endpoint, readJsonBody } from './endpoint.ts';

export const DEFAULT_EMAIL = 'shopper@example.com';

export interface NewOrder {
  items: Line[];
  email?: string;
  paymentMethod?: string;
  maxTotalCents?: number;
  deadlineSeconds?: number;
  coordination?: 'choreography' | 'orchestration';
}

const encode = encodeURIComponent;

/** With `waitSeconds`, the server delays its response until the order is final, for at most that long. */
export interface WaitOptions {
  waitSeconds?: number;
}

/** `replayed` is true if the idempotency key belonged to an existing order. */
type PlacedOrder = OrderView & { replayed: boolean };

export interface ShopClient {
  placeOrder(order: NewOrder, options?: WaitOptions & { key?: string }): Promise<PlacedOrder>;
  getOrder(orderId: string, options?: WaitOptions): Promise<OrderView>;
  cancelOrder(orderId: string, options?: WaitOptions): Promise<OrderView>;
  getProduct(sku: string): Promise<ProductView>;
  listProducts(): Promise<ProductView[]>;
  getRecommendations(sku: string): Promise<Recommendations>;
  getPayment(orderId: string): Promise<PaymentView>;
  getLedgerEntry(orderId: string): Promise<LedgerEntry>;
}

function toPreferHeader({ waitSeconds }: WaitOptions = {}): Record<string, string> {
  return waitSeconds === undefined ? {} : { Prefer: `wait=${waitSeconds}` };
}

/**
 * Creates a client of the public routes. The console proxies them, so its `/api` can be each of the
 * `endpoints`.
 */
export function createShopClient(
  endpoints: Record<'order' | 'product' | 'payment' | 'providers', Endpoint>,
): ShopClient {
  return {
    async placeOrder(order, { key = crypto.randomUUID(), ...options } = {}) {
      const response = await endpoints.order.send('POST', '/orders', {
        body: { email: DEFAULT_EMAIL, paymentMethod: 'card_ok', ...order },
        headers: { 'Idempotency-Key': key, ...toPreferHeader(options) },
      });
      const replayed = response.headers.has('Idempotent-Replayed');
      return { ...(await readJsonBody<OrderView>(response)), replayed };
    },
    getOrder: (orderId, options) =>
      endpoints.order.call('GET', `/orders/${encode(orderId)}`, { headers: toPreferHeader(options) }),
    cancelOrder: (orderId, options) =>
      endpoints.order.call('POST', `/orders/${encode(orderId)}/cancel`, { headers: toPreferHeader(options) }),
    getProduct: (sku) => endpoints.product.call('GET', `/products/${encode(sku)}`),
    listProducts: () => endpoints.product.call('GET', '/products'),
    getRecommendations: (sku) => endpoints.product.call('GET', `/products/${encode(sku)}/recommendations`),
    getPayment: (orderId) => endpoints.payment.call('GET', `/payments/${encode(orderId)}`),
    getLedgerEntry: (orderId) => endpoints.providers.call('GET', `/ledger/${encode(orderId)}`),
  };
}
