import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { client } from '../data/api.ts';
import { Badge } from '../ui/Badge.tsx';
import { formatSeconds } from '../ui/format.ts';
import { QueryResult } from '../ui/QueryResult.tsx';

/** Fetches only while it is expanded, because each fetch is a real call through the recommender's breaker. */
export function Recommendations({ sku }: { sku: string }): ReactNode {
  const [open, setOpen] = useState(false);
  const query = useQuery({
    queryKey: ['recommendations', sku],
    queryFn: () => client.getRecommendations(sku),
    enabled: open,
  });
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Recommended with it</summary>
      {open && (
        <QueryResult query={query} sources={['product']}>
          {({ items, stale, ageSeconds }) => (
            <>
              {stale && (
                <Badge tone="warn">Fallback: best sellers, {formatSeconds(ageSeconds * 1_000)} old</Badge>
              )}
              <p>{items.map(({ name }) => name).join(', ') || 'Nothing yet.'}</p>
            </>
          )}
        </QueryResult>
      )}
    </details>
  );
}
