import type { OperatorAction } from '@backstitch/operator-api';
import { useQuery } from '@tanstack/react-query';
import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { client } from '../data/api.ts';
import { OrderLink } from '../orders/Status.tsx';
import { Badge, type Tone } from '../ui/Badge.tsx';
import { formatDateTime, formatLabel } from '../ui/format.ts';
import { EmptyState, Page, Table } from '../ui/Layout.tsx';
import { QueryResult } from '../ui/QueryResult.tsx';

const OUTCOME_TONES: Record<OperatorAction['outcome'], Tone> = {
  running: 'accent',
  succeeded: 'good',
  refused: 'neutral',
  failed: 'bad',
  unknown: 'warn',
};

/** Replaces a browser's long `User-Agent` in `source` with the word `browser`. */
const shortenSource = (source: string): string => source.replace(/Mozilla\/.*/, 'browser');

function ActionTable({ actions }: { actions: OperatorAction[] }): ReactNode {
  if (actions.length === 0) {
    return (
      <EmptyState icon={ScrollText} title="Nobody has changed anything">
        Faults, kills, cancellations, changes to products, breaker overrides, redrives, resolutions and
        reconciliations are recorded here.
      </EmptyState>
    );
  }
  return (
    <Table
      rows={actions}
      getKey={({ id }) => id}
      columns={{
        when: ({ atMs }) => formatDateTime(atMs),
        action: ({ summary, orderId, action }) => (
          <span className="text" title={action}>
            {summary} {orderId && <OrderLink orderId={orderId}>Open</OrderLink>}
          </span>
        ),
        result: ({ outcome, result }) => (
          <span className="text">
            <Badge tone={OUTCOME_TONES[outcome]}>{formatLabel(outcome)}</Badge> {result}
          </span>
        ),
        from: ({ source }) => (
          <span className="muted text" title={source}>
            {shortenSource(source)}
          </span>
        ),
      }}
    />
  );
}

export function ActionsView(): ReactNode {
  const query = useQuery({ queryKey: ['actions'], queryFn: client.listActions });
  return (
    <Page
      title="Actions"
      subtitle="What operators changed, from these pages, the CLI or the API. Newest first."
    >
      <div className="card">
        <QueryResult query={query}>{({ items }) => <ActionTable actions={items} />}</QueryResult>
      </div>
    </Page>
  );
}
