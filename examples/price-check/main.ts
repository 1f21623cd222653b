import { callPolicy, httpDependency } from '@backstitch/resilience';
import { z } from 'zod';

const env = z.object({ PRODUCT_URL: z.url() }).parse(process.env);
const productSchema = z.object({ sku: z.string(), priceCents: z.int() });

const catalog = httpDependency({
  name: 'catalog',
  url: env.PRODUCT_URL,
  policy: callPolicy({ timeoutMs: 10_000, maxConcurrent: 10 }),
  probe: { method: 'GET', path: '/products/MUG', read: ({ body }) => productSchema.parse(body) },
});

const result = await catalog.request({
  method: 'GET',
  path: '/products/MUG',
  read: ({ body }) => productSchema.parse(body),
});
console.log(result.ok ? `${result.value.sku} costs ${result.value.priceCents} cents` : result.reason);
await catalog.close();
