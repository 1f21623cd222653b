import {
  cancelReasonSchema,
  isFinal,
  type OperatorOrderView,
  orderStatusSchema,
} from '@backstitch/contracts';
import { useQuery } from '@tanstack/react-query';
import { ReceiptText, SearchX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useSearchParams } from 'wouter';
import { client } from '../data/api.ts';
import { useMoneyFormat } from '../data/currency.ts';
import { useLive } from '../data/live.ts';
import { Badge } from '../ui/Badge.tsx';
import { Button } from '../ui/Button.tsx';
import { type FieldBinding, Input, Select, toOptions } from '../ui/Fields.tsx';
import { formatAge, formatDuration, formatNumber } from '../ui/format.ts';
import { EmptyState, Page, Table } from '../ui/Layout.tsx';
import { QueryResult } from '../ui/QueryResult.tsx';
import { formatReason } from './descriptions.ts';
import { OrderLink, StatusBadge } from './Status.tsx';

const SEARCH_PARAMETERS = ['q', 'status', 'reason', 'needsAttention', 'before'];
const STATUS_OPTIONS = orderStatusSchema.options.map((name) => [name, name] as const);
const REASON_OPTIONS = toOptions(cancelReasonSchema.options);
const ATTENTION_OPTIONS = [['true', 'Needs attention'] as const];

function OrderTable({ orders }: { orders: OperatorOrderView[] }): ReactNode {
  const { atMs } = useLive().health;
  const formatMoney = useMoneyFormat();
  return (
    <Table
      rows={orders}
      getKey={({ id }) => id}
      columns={{
        order: ({ id }) => <OrderLink orderId={id} />,
        status: (order) => (
          <>
            <StatusBadge order={order} /> {order.needsAttention && <Badge tone="warn">needs attention</Badge>}
          </>
        ),
        why: (order) => (order.waitingFor ? `Waiting for ${order.waitingFor}` : formatReason(order)),
        items: ({ items: [first, ...more] }) =>
          first &&
          `${formatNumber(first.quantity)} × ${first.sku}${more.length > 0 ? ` and ${more.length} more` : ''}`,
        total: ({ totalCents }) => (totalCents === null ? '–' : formatMoney(totalCents)),
        took: ({ status, createdAt, completedAt, updatedAt }) => {
          const endedAt = completedAt ?? (isFinal(status) ? updatedAt : null);
          return endedAt === null ? '–' : formatDuration(Date.parse(endedAt) - Date.parse(createdAt));
        },
        customer: ({ email }) => <span className="text">{email ?? '–'}</span>,
        placed: ({ createdAt }) => (
          <time className="muted" title={createdAt}>
            {formatAge(Date.parse(createdAt), atMs)}
          </time>
        ),
      }}
    />
  );
}

export function OrdersView(): ReactNode {
  const [isHovered, setHovered] = useState(false);
  const [params, setParams] = useSearchParams();
  const search = Object.fromEntries(
    Array.from(params).filter(([name, value]) => SEARCH_PARAMETERS.includes(name) && value.trim() !== ''),
  );
  const query = useQuery({
    queryKey: ['orders', search],
    queryFn: () => client.searchOrders(search),
    // Refetching pauses during a hover, because new orders would move the rows away from the pointer.
    refetchInterval: isHovered ? false : 2_000,
  });
  const { before, ...filters } = search;
  const next = query.data?.next;

  const bindField = (name: string): FieldBinding => ({
    value: params.get(name) ?? '',
    onChange({ target: { value } }) {
      const changed = Object.entries({ ...filters, [name]: value }).filter(([, text]) => text !== '');
      setParams(changed, { replace: true });
    },
  });

  const emptyState =
    Object.keys(search).length > 0 ? (
      <EmptyState icon={SearchX} title="No order matches">
        A search takes an id, its start or its last six characters, an idempotency key or an e-mail address.{' '}
        <Link href="/orders">Show all orders</Link>
      </EmptyState>
    ) : (
      <EmptyState icon={ReceiptText} title="No orders yet">
        <Link href="/">Place the first one</Link>, and it appears here.
      </EmptyState>
    );

  return (
    <Page
      title="Orders"
      subtitle={`Newest first. Open one to see every step of its saga.${isHovered ? ' Paused while you point at the list.' : ''}`}
    >
      <search className="filters">
        <Input
          label="Search"
          type="search"
          placeholder="Id or part of one, key, or e-mail address"
          {...bindField('q')}
        />
        <Select label="Status" emptyText="Any" options={STATUS_OPTIONS} {...bindField('status')} />
        <Select label="Reason" emptyText="Any" options={REASON_OPTIONS} {...bindField('reason')} />
        <Select
          label="Attention"
          emptyText="Any"
          options={ATTENTION_OPTIONS}
          {...bindField('needsAttention')}
        />
      </search>
      <div className="card" onPointerEnter={() => setHovered(true)} onPointerLeave={() => setHovered(false)}>
        <QueryResult query={query} sources={['order', 'postgres']}>
          {({ items }) => (items.length > 0 ? <OrderTable orders={items} /> : emptyState)}
        </QueryResult>
      </div>
      <div className="row">
        {before && <Button onClick={() => setParams(filters)}>Newest</Button>}
        {next && <Button onClick={() => setParams({ ...filters, before: next })}>Older</Button>}
      </div>
    </Page>
  );
}
