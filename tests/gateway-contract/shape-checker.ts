import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import getPort from 'get-port';
import { LOOPBACK, startExternalServer } from '../support/external-server.ts';

const FORWARDED_HEADERS = ['authorization', 'content-type', 'idempotency-key', 'stripe-version'];

/**
 * Starts stripe-mock, and a proxy that sends each request both to it and to `upstreamUrl`, whose reply it returns.
 * stripe-mock validates requests against Stripe's OpenAPI file, but keeps no state, so alone it would reach few of them.
 */
export async function startShapeChecker(upstreamUrl: string) {
  const [httpPort, httpsPort] = [await getPort({ host: LOOPBACK }), await getPort({ host: LOOPBACK })];
  const mockArgs = [`-http-addr=${LOOPBACK}:${httpPort}`, `-https-addr=${LOOPBACK}:${httpsPort}`];
  const stopMock = await startExternalServer('stripe-mock', mockArgs, [httpPort]);
  /** Each request that stripe-mock rejected, with its error. */
  const violations = [];
  /** Each method and path that was checked, with `{id}` for an id. */
  const routes = new Set();

  const proxy = createServer(async (request, response) => {
    const { method, url } = request;
    const body = (await text(request)) || undefined;
    const headers = Object.fromEntries(
      Object.entries(request.headers).filter(([name]) => FORWARDED_HEADERS.includes(name)),
    );
    const mockHeaders = { ...headers, authorization: 'Bearer sk_test_123' };
    const [mockReply, reply] = await Promise.all([
      fetch(`http://${LOOPBACK}:${httpPort}${url}`, { method, body, headers: mockHeaders }),
      fetch(upstreamUrl + url, { method, body, headers }),
    ]);
    const { error } = await mockReply.json();
    if (!mockReply.ok) violations.push({ method, url, body, message: error.message });
    routes.add(`${method} ${url.split('?')[0].replace(/\/pi_[^/]+/, '/{id}')}`);
    response.writeHead(reply.status, { 'content-type': 'application/json' }).end(await reply.text());
  });
  await once(proxy.listen(0, LOOPBACK), 'listening');

  return {
    url: `http://${LOOPBACK}:${proxy.address().port}`,
    violations,
    routes,
    async stop() {
      proxy.close();
      await stopMock();
    },
  };
}
