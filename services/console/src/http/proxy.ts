import type { Endpoint } from '@backstitch/client';
import { limits, OPERATOR_SHOP_PATH, orderIdSchema } from '@backstitch/contracts';
import type { ServiceName } from '@backstitch/operator-api';
import { parsePreferredWaitSeconds, validateRequestValue } from '@backstitch/runtime';
import { type Request, type RequestHandler, Router } from 'express';
import { createOutageError, isOutage, type ServiceClients } from '../clients/services.ts';

const REQUEST_HEADERS = ['idempotency-key', 'prefer', 'traceparent', 'tracestate'];
const REPLY_HEADERS = ['content-type', 'idempotent-replayed', 'retry-after', 'link'];
/** With the longest `Prefer: wait`, this is still below a client's timeout, so the client learns which service hangs. */
const TIMEOUT_MS = 9_000;

function getTimeoutMs(request: Request): number {
  return TIMEOUT_MS + parsePreferredWaitSeconds(request.get('Prefer'), limits.waitSeconds) * 1_000;
}

/**
 * Forwards a request under `pathPrefix` to the first of the endpoints that responds. Failover is safe, because every
 * proxied route is idempotent.
 */
function createProxy(service: ServiceName, getEndpoints: () => Endpoint[], pathPrefix = ''): RequestHandler {
  return async (request, response) => {
    const entries = Object.entries(request.headers).filter(([name]) => REQUEST_HEADERS.includes(name));
    const headers = Object.fromEntries(entries.map(([name, value]) => [name, String(value)]));
    const body = request.method === 'PUT' || request.method === 'POST' ? request.body : undefined;
    const options = { body, headers, timeoutMs: getTimeoutMs(request) };
    const errors: unknown[] = [];
    for (const endpoint of getEndpoints()) {
      const reply = await endpoint
        .send(request.method, pathPrefix + request.url, options)
        .catch((error: unknown) => void errors.push(error));
      if (reply === undefined) continue;
      for (const [name, value] of reply.headers)
        if (REPLY_HEADERS.includes(name)) response.setHeader(name, value);
      if (reply.headers.has('location'))
        response.setHeader('Location', request.baseUrl + reply.headers.get('location'));
      return void response.status(reply.status).end(await reply.text());
    }
    throw createOutageError(service, errors);
  };
}

/**
 * Proxies the services' routes, so that the pages and the CLI need only the console's URL. Orders and payments go to the
 * operator ports, which need no customer's token, so mount it behind `requireAdminToken`.
 */
export function createProxyRouter({ publicPorts, replicas }: ServiceClients): Router {
  const proxyPublic = (service: ServiceName): RequestHandler =>
    createProxy(service, () => [publicPorts[service]]);
  const proxyOperator = (service: ServiceName, pathPrefix?: string): RequestHandler =>
    createProxy(service, () => replicas[service], pathPrefix);
  const callPublicPort = <Body>(
    service: ServiceName,
    method: string,
    path: string,
    body?: unknown,
  ): Promise<Body> =>
    publicPorts[service].call<Body>(method, path, { body, timeoutMs: TIMEOUT_MS }).catch((error: unknown) => {
      throw isOutage(error) ? createOutageError(service, [error]) : error;
    });
  return Router()
    .get('/orders', proxyOperator('order'))
    .get('/orders/:id', proxyOperator('order', OPERATOR_SHOP_PATH))
    .post(['/orders', '/orders/:id/cancel'], proxyOperator('order', OPERATOR_SHOP_PATH))
    .get(['/products', '/products/:sku', '/products/:sku/recommendations'], proxyPublic('product'))
    .put('/products/:sku', proxyOperator('product'))
    .post(['/products/:sku/restocks', '/products/:sku/adjustments'], proxyOperator('product'))
    .get('/payments/:orderId', proxyOperator('payment', OPERATOR_SHOP_PATH))
    .post('/orders/:id/challenge', async (request, response) => {
      const orderId = validateRequestValue(orderIdSchema, request.params.id, 'id');
      response.json(await callPublicPort('providers', 'POST', `/stripe/challenges/${orderId}`, request.body));
    })
    .get('/ledger/:orderId', proxyPublic('providers'));
}
