import { ApiError } from '@backstitch/client';
import type { FaultTarget } from '@backstitch/operator-api';
import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { describeOutages } from '../health/component-state.ts';
import { CONSOLE_DOWN_MESSAGE, describeError } from './errors.ts';
import { useLive } from './live.ts';

/** Longer than the console's own timeout for a service, after which it responds with partial data. */
const SLOW_FETCH_MS = 4_000;

/** Returns whether `condition` has been true for `durationMs` without interruption. */
export function useHasLasted(condition: boolean, durationMs: number): boolean {
  const [hasLasted, setHasLasted] = useState(false);
  useEffect(() => {
    if (!condition) return;
    const timer = setTimeout(() => setHasLasted(true), durationMs);
    return () => {
      clearTimeout(timer);
      setHasLasted(false);
    };
  }, [condition, durationMs]);
  return condition && hasLasted;
}

/** Returns why data from the components `sources` cannot be refreshed, or undefined if no outage is known. */
function useOutage(sources: readonly FaultTarget[]): string | undefined {
  const { health, isConnected } = useLive();
  if (!isConnected) return CONSOLE_DOWN_MESSAGE;
  return describeOutages(health, sources).join(' ') || undefined;
}

/** Returns the error of the last completed fetch of `query`. Without data, `query.error` is reset on each refetch. */
export function useLastError(query: UseQueryResult): Error | null {
  const [lastError, setLastError] = useState(query.error);
  if (query.error !== null && query.error !== lastError) setLastError(query.error);
  return query.errorUpdatedAt > query.dataUpdatedAt ? lastError : null;
}

/**
 * Returns why the data of `query` is stale or missing, or undefined while it is current. `sources` are the
 * components without which the console cannot answer the query.
 */
export function useStaleCause(
  query: UseQueryResult,
  sources: readonly FaultTarget[] = [],
): string | undefined {
  const outage = useOutage(sources);
  const isSlow = useHasLasted(query.isFetching, SLOW_FETCH_MS);
  const error = useLastError(query);
  const isRefused = error instanceof ApiError && error.status < 500;
  if (outage !== undefined && !isRefused) return outage;
  if (error !== null) return describeError(error);
  return isSlow ? 'The request has had no response for several seconds.' : undefined;
}
