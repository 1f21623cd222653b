import type { FaultTarget } from '@backstitch/operator-api';
import type { UseQueryResult } from '@tanstack/react-query';
import { LoaderCircle, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStaleCause } from '../data/staleness.ts';
import { formatTime } from './format.ts';
import { EmptyState, Notice } from './Layout.tsx';

interface SnapshotProps {
  /** When the data was read. */
  atMs: number;
  /** Why it cannot be refreshed. Undefined while it is current. */
  staleCause: string | undefined;
  children: ReactNode;
}

/** Renders data that was read at `atMs`. Stale data is gray, under a notice with its time and the cause. */
export function Snapshot({ atMs, staleCause, children }: SnapshotProps): ReactNode {
  return (
    <>
      {staleCause && (
        <Notice tone="warn">
          {staleCause} This data is from {formatTime(atMs)}, and may be out of date.
        </Notice>
      )}
      <div className="snapshot" data-stale={staleCause !== undefined}>
        {children}
      </div>
    </>
  );
}

interface QueryResultProps<Data> {
  query: UseQueryResult<Data>;
  /** The components without which the console cannot answer `query`. */
  sources?: readonly FaultTarget[];
  children(data: Data): ReactNode;
}

/** Renders the data of `query` as a `Snapshot`, or why there is none. */
export function QueryResult<Data>({ query, sources, children }: QueryResultProps<Data>): ReactNode {
  const staleCause = useStaleCause(query, sources);
  if (query.data !== undefined) {
    return (
      <Snapshot atMs={query.dataUpdatedAt} staleCause={staleCause}>
        {children(query.data)}
      </Snapshot>
    );
  }
  if (staleCause === undefined) {
    return (
      <div className="empty" role="status" aria-label="Loading">
        <LoaderCircle className="spin" />
      </div>
    );
  }
  return (
    <EmptyState icon={Unplug} title="Nothing to show">
      {staleCause}
    </EmptyState>
  );
}
