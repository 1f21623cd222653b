import {
  adjustmentRequestSchema,
  idempotencyKeySchema,
  productRequestSchema,
  restockRequestSchema,
  skuSchema,
  stockExportQuerySchema,
} from '@backstitch/contracts';
import {
  createValidationProblem,
  HttpProblem,
  type SqlClient,
  validateRequestHeader,
  validateRequestValue,
} from '@backstitch/runtime';
import { type RequestHandler, Router } from 'express';
import type { ZodType } from 'zod';
import type { Catalog } from '../store/catalog.ts';
import { exportStock } from '../store/stock.ts';
import { requireProduct } from './products.ts';

/** Returns the handler that changes a product's stock by the `quantity` of a body that matches `bodySchema`. */
function createAdjustmentHandler(
  catalog: Catalog,
  bodySchema: ZodType<{ quantity: number }>,
): RequestHandler<{ sku: string }> {
  return async (request, response) => {
    const key = validateRequestHeader(idempotencyKeySchema, request, 'Idempotency-Key');
    const { quantity } = validateRequestValue(bodySchema, request.body);
    const { sku } = await requireProduct(catalog, request.params.sku);
    const outcome = await catalog.adjustStock(key, sku, quantity);
    if (outcome === 'key reused') {
      const detail = 'was already used for another restock or adjustment';
      throw createValidationProblem(422, [{ field: 'Idempotency-Key', detail }]);
    }
    const product = await requireProduct(catalog, sku);
    if (outcome === 'too few units')
      throw new HttpProblem(
        409,
        `Cannot remove ${-quantity} of ${sku}: only ${product.available} available.`,
      );
    if (outcome === 'replayed') response.set('Idempotent-Replayed', 'true');
    response.json(product);
  };
}

export function createOperatorRouter(
  catalog: Catalog,
  sql: SqlClient,
  requireCurrentState: RequestHandler,
): Router {
  return Router()
    .use('/products', requireCurrentState)
    .put('/products/:sku', async (request, response) => {
      const sku = validateRequestValue(skuSchema, request.params.sku, 'sku');
      const productRequest = validateRequestValue(productRequestSchema, request.body);
      response.json(await catalog.upsertProduct(sku, productRequest));
    })
    .post('/products/:sku/restocks', createAdjustmentHandler(catalog, restockRequestSchema))
    .post('/products/:sku/adjustments', createAdjustmentHandler(catalog, adjustmentRequestSchema))
    .get('/export/stock', async (request, response) => {
      const { reservations } = validateRequestValue(stockExportQuerySchema, request.query, 'query');
      response.type('json').end(await exportStock(sql, reservations));
    });
}
