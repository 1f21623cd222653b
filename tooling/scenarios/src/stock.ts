import type { ProductView } from '@backstitch/contracts';
import { SCENARIO_SKU } from '@backstitch/operator-api';
import type { ScenarioContext } from './context.ts';

export const PRICE_CENTS = 500;
const INITIAL_STOCK = 10;

/** Creates or restocks the scenario product, so that at least `INITIAL_STOCK` units are available and none is held. */
export async function resetStock(context: ScenarioContext): Promise<ProductView> {
  const { client } = context;
  await client.putProduct(SCENARIO_SKU, {
    name: 'Thimble (for the scenarios)',
    priceCents: PRICE_CENTS,
    initialStock: INITIAL_STOCK,
  });
  const idleProduct = await context.waitUntil(`earlier orders for ${SCENARIO_SKU} to end`, async () => {
    const product = await client.getProduct(SCENARIO_SKU);
    return product.held === 0 && product;
  });
  const missingCount = INITIAL_STOCK - idleProduct.available;
  return missingCount > 0 ? client.restockProduct(SCENARIO_SKU, missingCount) : idleProduct;
}
