import type { Recommendations } from '@backstitch/contracts';
import { LRUCache } from 'lru-cache';
import type { RecommendSkus } from '../clients/recommender.ts';
import type { Catalog, Offer } from '../store/catalog.ts';

export type GetRecommendations = (sku: string) => Promise<Recommendations>;

const MAX_ITEMS = 4;

function selectOtherOffers(offers: Offer[], sku: string): Offer[] {
  return offers.filter((offer) => offer.sku !== sku).slice(0, MAX_ITEMS);
}

/** Returns the handler. If the recommender is unavailable, it falls back to the cached best sellers. */
export function createRecommendationHandler(
  catalog: Catalog,
  recommendSkus: RecommendSkus,
): GetRecommendations {
  const cache = new LRUCache<'bestSellers', { offers: Offer[]; cachedAtMs: number }>({
    max: 1,
    ttl: 60_000,
    fetchMethod: async () => ({
      offers: await catalog.listBestSellers(MAX_ITEMS + 1),
      cachedAtMs: performance.now(),
    }),
  });

  return async (sku) => {
    const skus = await recommendSkus(sku);
    if (skus)
      return { items: selectOtherOffers(await catalog.findOffers(skus), sku), stale: false, ageSeconds: 0 };
    const { offers, cachedAtMs } = await cache.forceFetch('bestSellers');
    const ageSeconds = Math.round((performance.now() - cachedAtMs) / 1_000);
    return { items: selectOtherOffers(offers, sku), stale: true, ageSeconds };
  };
}
