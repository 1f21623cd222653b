import {
  type ProductView,
  productQuerySchema,
  type Quote,
  quoteRequestSchema,
  skuSchema,
} from '@backstitch/contracts';
import { HttpProblem, validateRequestValue } from '@backstitch/runtime';
import { Router } from 'express';
import type { GetRecommendations } from '../handlers/recommendations.ts';
import type { Catalog } from '../store/catalog.ts';

/** Returns the product `sku`. Throws a 400 problem if `sku` is invalid, and a 404 problem if it is unknown. */
export async function requireProduct(catalog: Catalog, sku: string): Promise<ProductView> {
  const product = await catalog.findProduct(validateRequestValue(skuSchema, sku, 'sku'));
  if (product === undefined) throw new HttpProblem(404, 'There is no product with this SKU.');
  return product;
}

export function createProductRouter(catalog: Catalog, getRecommendations: GetRecommendations): Router {
  return Router()
    .post('/quotes', async (request, response) => {
      const offers = await catalog.findOffers(validateRequestValue(quoteRequestSchema, request.body).skus);
      response.json({ prices: offers.map(({ sku, priceCents }) => ({ sku, priceCents })) } satisfies Quote);
    })
    .get('/products', async (request, response) => {
      const { after, limit } = validateRequestValue(productQuerySchema, request.query, 'query');
      // One more than `limit` shows whether there is a next page.
      const products = await catalog.listProducts(after, limit + 1);
      const lastProduct = products.length > limit ? products[limit - 1] : undefined;
      if (lastProduct)
        response.links({ next: `?${new URLSearchParams({ after: lastProduct.sku, limit: String(limit) })}` });
      response.json(products.slice(0, limit));
    })
    .get('/products/:sku', async (request, response) => {
      response.json(await requireProduct(catalog, request.params.sku));
    })
    .get('/products/:sku/recommendations', async (request, response) => {
      const { sku } = await requireProduct(catalog, request.params.sku);
      response.json(await getRecommendations(sku));
    });
}
