import type { GatewayRecord } from '@backstitch/contracts';
import { type ServiceName, serviceNames } from '@backstitch/operator-api';
import { applyGatewayRecord, readGatewayRecords } from './gateway-records.ts';
import { getOrderIdLowerBound } from './order-ids.ts';
import { type AuditSources, awaitAllSources, type Exports, type OrderRecords } from './sources.ts';

type Row = Exports[ServiceName];
type ServiceRows = readonly [ServiceName, Row[]];

/** Joins the services' rows. If the gateway keeps its own records, `gatewayRecords` replace the money in the ledger. */
function joinByOrderId(
  rowsByService: ServiceRows[],
  gatewayRecords?: GatewayRecord[],
): Map<string, OrderRecords> {
  const joined = new Map<string, OrderRecords>();
  for (const [service, rows] of rowsByService) {
    for (const row of rows) {
      const { orderId } = row;
      joined.set(orderId, Object.assign(joined.get(orderId) ?? { orderId }, { [service]: row }));
    }
  }
  if (gatewayRecords === undefined) return joined;
  const recordsById = new Map(gatewayRecords.map((record) => [record.orderId, record]));
  for (const orderId of new Set([...joined.keys(), ...recordsById.keys()]))
    joined.set(orderId, applyGatewayRecord(joined.get(orderId) ?? { orderId }, recordsById.get(orderId)));
  return joined;
}

/** Removes the rows with an id up to `watermarkId` from the sorted `rows`, or all if it is undefined, and returns them. */
function takeRows<Item extends { orderId: string }>(rows: Item[], watermarkId: string | undefined): Item[] {
  return rows.splice(
    0,
    rows.findLastIndex(({ orderId }) => watermarkId === undefined || orderId <= watermarkId) + 1,
  );
}

/**
 * Yields the joined records of every order created at or after `sinceMs`, sorted by id. It buffers fewer than twice
 * `limit` rows for each service. Stripe cannot sort by order id, so its totals are all held in memory.
 */
export async function* scanOrders(
  sources: AuditSources,
  sinceMs: number,
  limit: number,
): AsyncGenerator<OrderRecords[]> {
  const after = getOrderIdLowerBound(sinceMs);
  const streams = serviceNames.map((service) => ({ service, after, isExhausted: false, rows: [] as Row[] }));
  async function refillStreams(): Promise<void> {
    const streamsToRefill = streams.filter(({ isExhausted, rows }) => !isExhausted && rows.length < limit);
    await awaitAllSources(
      streamsToRefill.map(async (stream) => {
        const page = await sources.exportRows(stream.service, { after: stream.after, limit });
        stream.rows = stream.rows.concat(page);
        stream.after = page.at(-1)?.orderId ?? stream.after;
        stream.isExhausted = page.length < limit;
      }),
    );
  }

  await refillStreams();
  const listedRecords = await readGatewayRecords(sources, sinceMs > 0 ? { sinceMs } : {});
  const gatewayRecords = listedRecords?.filter(({ orderId }) => orderId > after);
  for (;;) {
    // Every service's rows with an id up to `watermarkId` have been read.
    const [watermarkId] = streams.flatMap((stream) => (stream.isExhausted ? [] : stream.after)).sort();
    const joined = joinByOrderId(
      streams.map(({ service, rows }) => [service, takeRows(rows, watermarkId)]),
      gatewayRecords && takeRows(gatewayRecords, watermarkId),
    );
    // The services read the next pages while this one is checked. If the caller stops early, their failure is ignored.
    const refilling = refillStreams();
    refilling.catch(() => {});
    yield [...joined.values()].sort((a, b) => (a.orderId < b.orderId ? -1 : 1));
    if (watermarkId === undefined) return;
    await refilling;
  }
}

export interface OrderSnapshot {
  records: OrderRecords;
  /** The order's status was the same before and after the other records were read. */
  isStable: boolean;
}

/**
 * Reads `orderIds` from Order, then from the other sources, then from Order again. An order never returns to an
 * earlier status, so two equal statuses prove that it did not change in between.
 */
export async function rereadOrders(sources: AuditSources, orderIds: string[]): Promise<OrderSnapshot[]> {
  if (orderIds.length === 0) return [];
  const readRows = async (service: ServiceName): Promise<ServiceRows> => [
    service,
    await sources.exportRows(service, { ids: orderIds }),
  ];
  const before = joinByOrderId([await readRows('order')]);
  const others = await awaitAllSources(serviceNames.filter((service) => service !== 'order').map(readRows));
  const gatewayRecords = await readGatewayRecords(sources, { ids: orderIds });
  const after = joinByOrderId([await readRows('order'), ...others], gatewayRecords);
  return orderIds.map((orderId) => {
    const records = after.get(orderId) ?? { orderId };
    return { records, isStable: records.order?.status === before.get(orderId)?.order?.status };
  });
}
