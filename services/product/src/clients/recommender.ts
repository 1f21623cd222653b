import { recommenderReplySchema } from '@backstitch/contracts';
import { callPolicy, type HttpCall, type HttpDependency } from '@backstitch/resilience';

export const recommenderPolicy = callPolicy({ timeoutMs: 500, maxConcurrent: 64 });

/** Returns the SKUs that are recommended with `sku`, or undefined if the recommender is unavailable. */
export type RecommendSkus = (sku: string) => Promise<string[] | undefined>;

function createRecommendCall(sku: string): HttpCall<string[]> {
  const path = `/recommender?${new URLSearchParams({ sku })}`;
  return { method: 'GET', path, read: ({ body }) => recommenderReplySchema.parse(body).skus };
}

export const recommenderProbe = createRecommendCall('PROBE');

export function createRecommenderClient(recommender: HttpDependency): RecommendSkus {
  return async (sku) => {
    const result = await recommender.request(createRecommendCall(sku));
    if (!result.ok) recommender.recordFallback();
    return result.ok ? result.value : undefined;
  };
}
