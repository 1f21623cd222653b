import type { ReactNode } from 'react';
import { PRODUCT_SOURCES, useProducts } from '../data/queries.ts';
import { useStaleCause } from '../data/staleness.ts';
import { RestockButton } from '../products/ProductActions.tsx';
import { formatNumber } from '../ui/format.ts';
import { PropertyList } from '../ui/Layout.tsx';

export function StockLevel({ sku }: { sku: string }): ReactNode {
  const products = useProducts();
  const staleCause = useStaleCause(products, PRODUCT_SOURCES);
  const product = products.data?.find((candidate) => candidate.sku === sku);
  const placeholder = products.data ? `${sku} is not in the catalog.` : 'Reading the stock…';
  return (
    <section className="stock-level" aria-label="Stock">
      {product && !staleCause ? (
        <>
          <PropertyList
            properties={{
              Available: formatNumber(product.available),
              Held: formatNumber(product.held),
              Sold: formatNumber(product.sold),
            }}
          />
          <RestockButton sku={sku} />
        </>
      ) : (
        <small>{staleCause ? `${staleCause} The stock is unknown.` : placeholder}</small>
      )}
    </section>
  );
}
