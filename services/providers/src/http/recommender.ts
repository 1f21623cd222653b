import { hash } from 'node:crypto';
import { skuSchema } from '@backstitch/contracts';
import { sendJson, validateRequestValue } from '@backstitch/runtime';
import { Router } from 'express';

const KNOWN_SKUS = ['MUG', 'NEEDLES', 'QUILT', 'THREAD', 'TOTE'];
const RECOMMENDATION_COUNT = 3;

/** Returns the route of the simulated recommender, which ranks the demo catalog by a deterministic hash. */
export function createRecommenderRouter(): Router {
  return Router().get('/recommender', (request, response) => {
    const sku = validateRequestValue(skuSchema, request.query.sku, 'sku');
    const getRank = (other: string): string => hash('sha1', `${sku} ${other}`);
    const others = KNOWN_SKUS.filter((other) => other !== sku).sort((a, b) =>
      getRank(a).localeCompare(getRank(b)),
    );
    sendJson(response, 200, { skus: others.slice(0, RECOMMENDATION_COUNT) });
  });
}
