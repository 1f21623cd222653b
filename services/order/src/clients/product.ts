import { type Line, MAX_SKUS_PER_QUOTE, type Quote, quoteSchema } from '@backstitch/contracts';
import { createBatcher } from '@backstitch/messaging';
import { callPolicy, type HttpCall, type HttpDependency } from '@backstitch/resilience';
import { LRUCache } from 'lru-cache';

export const productPolicy = callPolicy({ timeoutMs: 500, maxConcurrent: 8 });

/** Returns the total of `items`. It is null if Product is unavailable; Product then prices the order when it reserves. */
export type GetQuote = (items: Line[]) => Promise<{ totalCents: number | null; unknownSkus: string[] }>;

type Price = number | 'unknown' | 'unavailable';

const PRICE_TTL_MS = 1_000;

function createQuoteCall(skus: string[]): HttpCall<Quote> {
  return { method: 'POST', path: '/quotes', body: { skus }, read: ({ body }) => quoteSchema.parse(body) };
}

export const productProbe = createQuoteCall(['PROBE']);

export function createProductClient(product: HttpDependency): GetQuote {
  // Unknown SKUs are not cached, so that a new product can be ordered immediately.
  const priceCache = new LRUCache<string, number>({ max: 10_000, ttl: PRICE_TTL_MS });
  const recentSkus = new LRUCache<string, true>({ max: MAX_SKUS_PER_QUOTE });
  let prefetchedAtMs = Number.NEGATIVE_INFINITY;

  /** Requests the prices of `skus` in one call, and adds them to `prices`. It adds nothing if the call fails. */
  async function fetchPrices(skus: string[], prices: Map<string, Price>): Promise<void> {
    const result = await product.request(createQuoteCall(skus));
    if (!result.ok) return;
    for (const sku of skus) prices.set(sku, 'unknown');
    for (const { sku, priceCents } of result.value.prices) {
      priceCache.set(sku, priceCents);
      prices.set(sku, priceCents);
    }
  }

  /** Adds the recently ordered SKUs to `skus`, at most once in `PRICE_TTL_MS`, so that the next orders hit the cache. */
  function addRecentSkus(skus: Set<string>): Set<string> {
    if (performance.now() - prefetchedAtMs < PRICE_TTL_MS) return skus;
    prefetchedAtMs = performance.now();
    for (const sku of recentSkus.keys()) if (skus.size < MAX_SKUS_PER_QUOTE) skus.add(sku);
    return skus;
  }

  /** Combines the cache misses of all concurrent orders into a few parallel calls. */
  const priceBatcher = createBatcher(
    async (skus: string[]) => {
      const remainingSkus = [...addRecentSkus(new Set(skus))];
      const prices = new Map<string, Price>();
      const calls: Promise<void>[] = [];
      while (remainingSkus.length > 0)
        calls.push(fetchPrices(remainingSkus.splice(0, MAX_SKUS_PER_QUOTE), prices));
      await Promise.all(calls);
      return skus.map((sku): Price => prices.get(sku) ?? 'unavailable');
    },
    { maxBatch: MAX_SKUS_PER_QUOTE * product.policy.maxConcurrent },
  );

  return async (items) => {
    for (const { sku } of items) recentSkus.set(sku, true);
    const prices = await Promise.all(
      items.map(
        ({ sku }) => priceCache.get(sku) ?? priceBatcher.submit(sku).catch((): Price => 'unavailable'),
      ),
    );
    const unknownSkus = items.flatMap(({ sku }, index) => (prices[index] === 'unknown' ? sku : []));
    if (prices.includes('unavailable')) product.recordFallback();
    if (!prices.every((price) => typeof price === 'number')) return { totalCents: null, unknownSkus };
    const totalCents = items.reduce((sum, { quantity }, index) => sum + quantity * (prices[index] ?? 0), 0);
    return { totalCents, unknownSkus };
  };
}
