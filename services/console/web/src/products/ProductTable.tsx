import type { ProductView } from '@backstitch/contracts';
import { memo, type ReactNode } from 'react';
import { useMoneyFormat } from '../data/currency.ts';
import { PRODUCT_SOURCES, useProducts } from '../data/queries.ts';
import { formatNumber } from '../ui/format.ts';
import { Card, Table } from '../ui/Layout.tsx';
import { QueryResult } from '../ui/QueryResult.tsx';
import { AdjustStockButton, EditProductButton, RestockButton } from './ProductActions.tsx';

const ProductRows = memo(function ProductRows({ products }: { products: ProductView[] }): ReactNode {
  const formatMoney = useMoneyFormat();
  return (
    <Table
      rows={products}
      getKey={({ sku }) => sku}
      columns={{
        product: ({ name }) => <span className="text">{name}</span>,
        sku: ({ sku }) => <code className="text">{sku}</code>,
        price: ({ priceCents }) => formatMoney(priceCents),
        available: ({ available }) => formatNumber(available),
        held: ({ held }) => formatNumber(held),
        sold: ({ sold }) => formatNumber(sold),
        '': (product) => (
          <div className="row-actions">
            <RestockButton sku={product.sku} />
            <AdjustStockButton product={product} />
            <EditProductButton product={product} />
          </div>
        ),
      }}
    />
  );
});

export function ProductTable(): ReactNode {
  return (
    <Card title="Stock levels">
      <QueryResult query={useProducts()} sources={PRODUCT_SOURCES}>
        {(products) => <ProductRows products={products} />}
      </QueryResult>
    </Card>
  );
}
