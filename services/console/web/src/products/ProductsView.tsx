import type { ReactNode } from 'react';
import { Page } from '../ui/Layout.tsx';
import { NewProductButton } from './ProductActions.tsx';
import { ProductTable } from './ProductTable.tsx';

export function ProductsView(): ReactNode {
  return (
    <Page title="Products" subtitle="The catalog, with its prices and stock." aside={<NewProductButton />}>
      <ProductTable />
    </Page>
  );
}
