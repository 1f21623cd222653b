import { orderIdSchema } from '@backstitch/contracts';
import { type DeadLetter, describeRedrive } from '@backstitch/operator-api';
import { useQuery } from '@tanstack/react-query';
import { Inbox, RotateCw, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { client } from '../data/api.ts';
import { useLive } from '../data/live.ts';
import { OrderLink } from '../orders/Status.tsx';
import { Badge } from '../ui/Badge.tsx';
import { ActionButton } from '../ui/Button.tsx';
import { DialogButton } from '../ui/DialogButton.tsx';
import {
  formatAge,
  formatLabel,
  formatNames,
  formatNumber,
  formatPlural,
  formatSeconds,
} from '../ui/format.ts';
import { EmptyState, Notice, Page, Table } from '../ui/Layout.tsx';
import { QueryResult } from '../ui/QueryResult.tsx';
import { showToast } from '../ui/Toasts.tsx';
import { PayloadButton } from './DeadLetterPayload.tsx';

/** Shows `summary` as a toast, which is green only if `isSuccess` and every service has answered. */
function reportResult(summary: string, isSuccess: boolean, unreachable: string[]): void {
  const warning = unreachable.length > 0 ? ` No answer from ${formatNames(unreachable)}.` : '';
  showToast(`${summary}.${warning}`, isSuccess && !warning ? 'good' : 'warn');
}

async function redriveRecords(id?: string): Promise<void> {
  const report = await client.redriveDeadLetters(id);
  const { affected, succeeded, unreachable } = report;
  reportResult(describeRedrive(report), affected > 0 && succeeded === affected, unreachable);
}

async function discardRecords(id?: string): Promise<void> {
  const { affected, unreachable } = await client.discardDeadLetters(id);
  reportResult(`Discarded ${formatPlural(affected, 'record')}`, affected > 0, unreachable);
}

/** Discards the dead letter `id`, or else every unreadable one. */
function DiscardButton({ id }: { id?: string }): ReactNode {
  return (
    <DialogButton
      icon={Trash2}
      {...(id ? { variant: 'quiet', 'aria-label': 'Discard' } : { label: 'Discard all unreadable' })}
      title={id ? `Discard ${id}?` : 'Discard every unreadable record?'}
      dismissLabel="Keep"
      submitLabel="Discard"
      isDestructive
      run={() => discardRecords(id)}
    >
      <p className="muted">A discarded record cannot be redriven.</p>
    </DialogButton>
  );
}

function DeadLetterTable({ letters }: { letters: DeadLetter[] }): ReactNode {
  const { atMs } = useLive().health;
  return (
    <Table
      rows={letters}
      getKey={({ id }) => id}
      columns={{
        service: ({ service, id }) => (
          <>
            {formatLabel(service)} <code className="text muted">{id}</code>
          </>
        ),
        record: ({ type, topic }) => <code className="text clamped">{type ?? topic}</code>,
        order: ({ key }) =>
          key !== null && orderIdSchema.safeParse(key).success ? <OrderLink orderId={key} /> : '–',
        cause: ({ cause, error }) => (
          <>
            <Badge tone="warn">{cause}</Badge> <small className="text clamped">{error}</small>
          </>
        ),
        attempts: ({ attempts }) => formatNumber(attempts),
        parked: ({ parkedAtMs }) => formatAge(parkedAtMs, atMs),
        'next try': ({ retryAtMs }) =>
          retryAtMs === null ? 'Manual' : `In ${formatSeconds(retryAtMs - atMs)}`,
        '': (letter) => (
          <div className="row-actions">
            <PayloadButton letter={letter} />
            <ActionButton run={() => redriveRecords(letter.id)}>Redrive</ActionButton>
            {letter.cause === 'unreadable' && <DiscardButton id={letter.id} />}
          </div>
        ),
      }}
    />
  );
}

export function DeadLettersView(): ReactNode {
  const query = useQuery({ queryKey: ['dead-letters'], queryFn: client.listDeadLetters });
  const { items = [], total = 0, unreachable = [] } = query.data ?? {};
  return (
    <Page
      title="Dead letters"
      subtitle="Records that a service set aside so that the others could flow. Valid events are retried by themselves."
      aside={
        total > 0 && (
          <>
            <DiscardButton />
            <ActionButton icon={RotateCw} run={() => redriveRecords()}>
              Redrive all
            </ActionButton>
          </>
        )
      }
    >
      {unreachable.length > 0 && (
        <Notice tone="warn">
          No answer from {formatNames(unreachable)}, so any dead letters there are not listed.
        </Notice>
      )}
      <div className="card">
        <QueryResult query={query}>
          {() =>
            items.length > 0 ? (
              <DeadLetterTable letters={items} />
            ) : (
              <EmptyState icon={Inbox} title={unreachable.length > 0 ? 'None found' : 'No dead letters'}>
                To make one, give a service the poison fault on the map, and place an order.
              </EmptyState>
            )
          }
        </QueryResult>
      </div>
      {total > items.length && (
        <small>
          These are the oldest {formatNumber(items.length)} of {formatNumber(total)}.
        </small>
      )}
    </Page>
  );
}
