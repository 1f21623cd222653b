import { runQuery } from '@backstitch/chaos/sql';
import { checkOrderCount, type ResponseCounts } from '../harness/system-under-test.ts';

// Each digest covers every order, so equal digests mean that the two databases agree on every order.
const SHOP_SUMMARY_QUERY = `
  WITH completed AS (SELECT * FROM orders WHERE status = 'COMPLETED'),
  bought AS (
    SELECT sku, sum(quantity) AS units
    FROM completed, jsonb_to_recordset(items) AS line(sku text, quantity integer) GROUP BY sku)
  SELECT (SELECT count(*)::integer FROM orders) AS orders,
         (SELECT count(*)::integer FROM orders WHERE status = 'PENDING') AS unfinished,
         (SELECT count(*)::integer FROM products LEFT JOIN bought USING (sku)
          WHERE held <> 0 OR sold <> coalesce(units, 0)) AS "wrongSkus",
         (SELECT md5(string_agg(id || ':' || total_cents, ',' ORDER BY id)) FROM completed) AS charges,
         (SELECT md5(string_agg(id::text, ',' ORDER BY id)) FROM completed) AS mails`;

const LEDGER_SUMMARY_QUERY = `
  SELECT (SELECT md5(string_agg("orderId" || ':' || "amountCents", ',' ORDER BY "orderId"))
          FROM charges WHERE outcome = 'captured' AND NOT refunded) AS charges,
         (SELECT md5(string_agg("orderId"::text, ',' ORDER BY "orderId")) FROM mails) AS mails`;

type Digests = Record<'charges' | 'mails', string | null>;
type Counts = Record<'orders' | 'unfinished' | 'wrongSkus', number>;

/** Throws unless the shop's end state agrees with the providers' ledger. Resolves with the number of orders. */
export async function auditPeer(shopUrl: string, ledgerUrl: string, counts: ResponseCounts): Promise<number> {
  const [shop] = (await runQuery(shopUrl, SHOP_SUMMARY_QUERY)) as [Digests & Counts];
  const [ledger] = (await runQuery(ledgerUrl, LEDGER_SUMMARY_QUERY)) as [Digests];
  const violations = [
    shop.unfinished > 0 && `${shop.unfinished} orders are not final`,
    shop.wrongSkus > 0 && `the stock of ${shop.wrongSkus} SKUs is wrong`,
    shop.charges !== ledger.charges && 'the charges are not those of the completed orders',
    shop.mails !== ledger.mails && 'the mails are not those of the completed orders',
  ].filter(Boolean);
  if (violations.length > 0) throw new Error(`The audit failed: ${violations.join('; ')}.`);
  checkOrderCount(shop.orders, counts);
  return shop.orders;
}
