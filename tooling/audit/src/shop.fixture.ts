import type { LedgerEntry, OrderStatus } from '@backstitch/contracts';
import type { OrderExport, ServiceName } from '@backstitch/operator-api';
import { getOrderIdLowerBound } from './order-ids.ts';
import type { AuditSources, Exports, OrderRecords } from './sources.ts';

const items = [{ sku: 'MUG', quantity: 2, unitPriceCents: 1_200 }];
const charge = { amountCents: 2_400, deadlineAtMs: 0, stallCause: null };

export function createOrderId(timeMs: number): string {
  return `${getOrderIdLowerBound(timeMs).slice(0, 13)}-7000-8000-000000000000`;
}

/** Creates the records of an order that exists only in Order. */
export function createOrderOnly(
  orderId: string,
  status: OrderStatus,
  changes: Partial<OrderExport> = {},
): OrderRecords {
  const prices = { totalCents: 2_400, quoteCents: 2_400, maxTotalCents: null };
  return {
    orderId,
    order: {
      orderId,
      status,
      reason: null,
      payment: 'none',
      stallCause: null,
      items,
      ...prices,
      deadlineAtMs: 0,
      completedAtMs: null,
      mail: 'none',
      ...changes,
    },
  };
}

function createLedgerEntry(orderId: string, changes: Partial<LedgerEntry>): LedgerEntry {
  return { orderId, charges: 1, refunds: 0, netCents: 2_400, mails: 1, mailRefused: false, ...changes };
}

export function createCompletedOrder(orderId: string, changes: Partial<LedgerEntry> = {}): OrderRecords {
  return {
    ...createOrderOnly(orderId, 'COMPLETED', { completedAtMs: 1, mail: 'sent' }),
    product: { orderId, status: 'COMMITTED', reason: null, items },
    payment: { orderId, status: 'CAPTURED', reason: null, ...charge },
    providers: createLedgerEntry(orderId, changes),
  };
}

export function createCanceledOrder(orderId: string, changes: Partial<LedgerEntry> = {}): OrderRecords {
  return {
    ...createOrderOnly(orderId, 'CANCELED'),
    product: { orderId, status: 'RELEASED', reason: 'customer_request', items },
    payment: { orderId, status: 'REVERSED', reason: 'customer_request', ...charge },
    providers: createLedgerEntry(orderId, { refunds: 1, netCents: 0, mails: 0, ...changes }),
  };
}

/** Creates sources that read `shop` on every call, so that a test can change it between calls. */
export function createSources(
  shop: OrderRecords[],
  beforeRead: (service: ServiceName) => void = () => {},
): AuditSources {
  return {
    async exportRows<Name extends ServiceName>(
      service: Name,
      request: Parameters<AuditSources['exportRows']>[1],
    ) {
      beforeRead(service);
      const rows = shop.flatMap((records) => (records[service] ? [records[service] as Exports[Name]] : []));
      if ('ids' in request) return rows.filter(({ orderId }) => request.ids.includes(orderId));
      return rows.filter(({ orderId }) => orderId > request.after).slice(0, request.limit);
    },
    exportStock: async () => [],
    findUnfinishedWork: async () => [],
    waitForBarrier: async () => true,
  };
}
