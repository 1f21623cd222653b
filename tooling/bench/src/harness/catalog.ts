/** A product for each SKU in `$1`: its SKU, price in cents, units stocked and units available. */
export const CATALOG_ROWS = `
  SELECT sku, 100 + sku_index % 900 AS cents, 1000000000 AS stocked, 1000000000 AS available
  FROM unnest($1::text[]) WITH ORDINALITY AS listed(sku, sku_index)`;
