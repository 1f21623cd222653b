import { ApiError } from '@backstitch/client';
import type { ProductView } from '@backstitch/contracts';
import { formatMoney, getCurrencyDigits } from '@backstitch/contracts/format';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { client } from '../data/api.ts';
import { useCurrency } from '../data/currency.ts';
import { sendIntent } from '../data/intent.ts';
import { ActionButton } from '../ui/Button.tsx';
import { DialogButton } from '../ui/DialogButton.tsx';
import { Input, NumberInput, Select } from '../ui/Fields.tsx';
import { formatNumber, formatPlural } from '../ui/format.ts';
import { showToast } from '../ui/Toasts.tsx';

const RESTOCK_UNITS = 10;
const DIRECTION_OPTIONS: [string, string][] = [
  ['1', 'Add'],
  ['-1', 'Remove'],
];

async function adjustStock(sku: string, quantity: number): Promise<void> {
  await sendIntent({ sku, quantity }, (key) => client.adjustStock(sku, quantity, key));
  showToast(`${quantity > 0 ? 'Added' : 'Removed'} ${formatPlural(Math.abs(quantity), 'unit')} of ${sku}.`);
}

export function RestockButton({ sku }: { sku: string }): ReactNode {
  return (
    <ActionButton
      aria-label={`Restock ${RESTOCK_UNITS} of ${sku}`}
      run={() => adjustStock(sku, RESTOCK_UNITS)}
    >
      Restock
    </ActionButton>
  );
}

export function AdjustStockButton({ product: { sku, available } }: { product: ProductView }): ReactNode {
  return (
    <DialogButton
      label="Adjust"
      aria-label={`Adjust the stock of ${sku}`}
      title={`Adjust the stock of ${sku}`}
      submitLabel="Apply"
      run={({ direction, units }) => adjustStock(sku, Number(direction) * Number(units))}
    >
      <p className="muted">
        Available now: {formatNumber(available)}. Held and sold units cannot be removed.
      </p>
      <div className="fields">
        <Select label="Change" name="direction" options={DIRECTION_OPTIONS} />
        <NumberInput label="Units" name="units" />
      </div>
    </DialogButton>
  );
}

/** The name and the price. The price is entered in whole currency units, such as 12.50. */
function ProductFields({ product }: { product?: ProductView }): ReactNode {
  const currency = useCurrency();
  const digits = getCurrencyDigits(currency);
  return (
    <div className="fields">
      <Input label="Name" name="name" maxLength={200} defaultValue={product?.name} required />
      <NumberInput
        label={`Price, ${currency.toUpperCase()}`}
        name="price"
        min={0}
        step={(10 ** -digits).toFixed(digits)}
        defaultValue={product && (product.priceCents / 10 ** digits).toFixed(digits)}
      />
    </div>
  );
}

async function saveProduct(fields: Record<string, string>, currency: string): Promise<void> {
  const { sku = '', name = '', price, initialStock = 0 } = fields;
  const priceCents = Math.round(Number(price) * 10 ** getCurrencyDigits(currency));
  const saved = await client.putProduct(sku, { name, priceCents, initialStock: Number(initialStock) });
  showToast(`Saved ${saved.sku} at ${formatMoney(saved.priceCents, currency)}.`);
}

/** Rejects if `sku` is in the catalog, because the request that creates a product would overwrite it. */
async function assertNewSku(sku: string): Promise<void> {
  const existing = await client.getProduct(sku).catch((error: unknown) => {
    if (!(error instanceof ApiError && error.status === 404)) throw error;
  });
  if (existing) throw new Error(`The product ${existing.sku} exists already. Edit it instead.`);
}

export function EditProductButton({ product }: { product: ProductView }): ReactNode {
  const currency = useCurrency();
  return (
    <DialogButton
      label="Edit"
      aria-label={`Edit ${product.sku}`}
      title={`Edit ${product.sku}`}
      submitLabel="Save"
      run={(fields) => saveProduct({ ...fields, sku: product.sku }, currency)}
    >
      <ProductFields product={product} />
      <p className="muted">An order whose stock is already reserved keeps its price.</p>
    </DialogButton>
  );
}

export function NewProductButton(): ReactNode {
  const currency = useCurrency();
  return (
    <DialogButton
      icon={Plus}
      label="New product"
      title="New product"
      submitLabel="Create"
      run={(fields) => assertNewSku(fields.sku ?? '').then(() => saveProduct(fields, currency))}
    >
      <div className="fields">
        <Input label="SKU" name="sku" maxLength={64} pattern=".*\S.*" required />
        <NumberInput label="Initial stock" name="initialStock" min={0} defaultValue={0} />
      </div>
      <ProductFields />
    </DialogButton>
  );
}
