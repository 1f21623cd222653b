import type { GatewayRecord, GatewayRecordPage } from '@backstitch/contracts';
import { type AuditSources, type OrderRecords, SourcesUnavailableError } from './sources.ts';

/** Which of the gateway's records to read: those of `ids`, those from `sinceMs` on, or all. */
export type GatewaySelection = { ids: string[] } | { sinceMs?: number };

const NO_MONEY = { charges: 0, refunds: 0, netCents: 0 };

function addToTotals(totals: Map<string, GatewayRecord>, record: GatewayRecord): void {
  const { orderId } = record;
  const { charges, refunds, netCents } = totals.get(orderId) ?? NO_MONEY;
  totals.set(orderId, {
    orderId,
    charges: charges + record.charges,
    refunds: refunds + record.refunds,
    netCents: netCents + record.netCents,
  });
}

/**
 * Reads every page of the gateway's own records in `selection`, and returns one total for each order, sorted by order id.
 * Returns undefined if the providers' ledger is the gateway's record. Call it after Payment has answered, because it
 * attributes an outage to the gateway.
 */
export async function readGatewayRecords(
  sources: AuditSources,
  selection: GatewaySelection,
): Promise<GatewayRecord[] | undefined> {
  const totals = new Map<string, GatewayRecord>();
  let cursor: string | undefined;
  do {
    const page: GatewayRecordPage | undefined = await sources
      .listGatewayRecords?.({ ...selection, cursor })
      .catch((error: unknown) => {
        throw error instanceof SourcesUnavailableError ? new SourcesUnavailableError(['gateway']) : error;
      });
    if (page === undefined) return undefined;
    for (const record of page.records) addToTotals(totals, record);
    cursor = page.nextCursor ?? undefined;
  } while (cursor !== undefined);
  return [...totals.values()].sort((a, b) => (a.orderId < b.orderId ? -1 : 1));
}

/**
 * Returns `records` with the money of `gatewayRecord` in its ledger entry. An order that has neither that record nor a
 * PaymentIntent keeps its entry, because it may have been charged through the keyed gateway earlier.
 */
export function applyGatewayRecord(
  records: OrderRecords,
  gatewayRecord: GatewayRecord | undefined,
): OrderRecords {
  const { orderId, payment, providers } = records;
  if (gatewayRecord === undefined && (!payment?.intentId || providers === undefined)) return records;
  const money = gatewayRecord ?? { orderId, ...NO_MONEY };
  return { ...records, providers: { mails: 0, mailRefused: false, ...providers, ...money } };
}
