import { isFinal, type ProductView } from '@backstitch/contracts';
import type { Timeline } from '@backstitch/operator-api';
import { MutationCache, QueryClient, skipToken, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { showToast } from '../ui/Toasts.tsx';
import { client } from './api.ts';
import { describeError } from './errors.ts';

export const queryClient: QueryClient = new QueryClient({
  defaultOptions: {
    // The console usually runs on localhost, which is reachable while the browser reports being offline.
    queries: { retry: false, refetchInterval: 2_000, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
  mutationCache: new MutationCache({
    onError: (error) => showToast(describeError(error), 'bad'),
    onSettled: () => void queryClient.invalidateQueries(),
  }),
});

export const PRODUCT_SOURCES = ['product', 'postgres'] as const;

export function useProducts(): UseQueryResult<ProductView[]> {
  return useQuery({ queryKey: ['products'], queryFn: client.listProducts });
}

export function useTimeline(orderId: string | null): UseQueryResult<Timeline> {
  return useQuery({
    queryKey: ['timeline', orderId],
    queryFn: orderId === null ? skipToken : () => client.getTimeline(orderId),
    refetchInterval: ({ state }) => (state.data?.order && !isFinal(state.data.order.status) ? 400 : 2_000),
  });
}
