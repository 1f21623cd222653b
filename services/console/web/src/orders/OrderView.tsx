import { stepKindSchema, type Timeline } from '@backstitch/operator-api';
import type { ReactNode } from 'react';
import { useMoneyFormat } from '../data/currency.ts';
import { useLive } from '../data/live.ts';
import { useTimeline } from '../data/queries.ts';
import { Badge } from '../ui/Badge.tsx';
import { formatDateTime, formatDuration, formatLabel, formatNumber, shortenId } from '../ui/format.ts';
import { Card, Page, PropertyList } from '../ui/Layout.tsx';
import { QueryResult } from '../ui/QueryResult.tsx';
import { formatReason } from './descriptions.ts';
import { CancelButton, ResolveButton } from './OrderActions.tsx';
import { OrderTimeline } from './OrderTimeline.tsx';
import { StatusBadge } from './Status.tsx';
import { STEP_KINDS } from './Swimlanes.tsx';

function OrderDetails({ timeline: { order, ledger, tookMs, steps } }: { timeline: Timeline }): ReactNode {
  const formatMoney = useMoneyFormat();
  const isRealGateway = useLive().health.gateway?.isSimulated === false;
  const missingText = steps.some(({ on }) => on === 'operator.erase') ? 'Erased' : 'Not stored';
  return (
    <div className="stack">
      {order && (
        <Card title="Details" padded>
          <PropertyList
            properties={{
              Items: order.items.map(({ sku, quantity }) => (
                <div key={sku}>
                  {formatNumber(quantity)} × {sku}
                </div>
              )),
              Total: order.totalCents === null ? 'Not priced' : formatMoney(order.totalCents),
              Placed: formatDateTime(Date.parse(order.createdAt)),
              Deadline: formatDateTime(Date.parse(order.deadlineAt)),
              ...(tookMs !== null && { Took: formatDuration(tookMs) }),
              Coordination: formatLabel(order.coordination),
              ...(order.reason && { Reason: formatReason(order) }),
            }}
          />
          <PropertyList properties={{ 'E-mail address': order.email ?? missingText }} />
          <PropertyList
            properties={{
              'Idempotency key':
                order.idempotencyKey === null ? missingText : <code>{order.idempotencyKey}</code>,
            }}
          />
        </Card>
      )}
      <Card title="What the providers really did" padded>
        {ledger ? (
          <PropertyList
            properties={{
              ...(isRealGateway
                ? { Charges: 'See Stripe’s dashboard' }
                : {
                    Charges: ledger.charges,
                    Refunds: ledger.refunds,
                    'Money kept': formatMoney(ledger.netCents),
                  }),
              Confirmations: ledger.mailRefused ? 'Refused' : ledger.mails,
            }}
          />
        ) : (
          <p className="muted">The providers do not answer.</p>
        )}
      </Card>
      <Card title="Kinds of step">
        <ul className="section">
          {stepKindSchema.options.map((kind) => (
            <li key={kind}>
              <Badge {...STEP_KINDS[kind]}>{kind}</Badge>
              <p className="muted">{STEP_KINDS[kind].meaning}</p>
            </li>
          ))}
        </ul>
      </Card>
    </div>
  );
}

export function OrderView({ orderId }: { orderId: string }): ReactNode {
  const query = useTimeline(orderId);
  const order = query.data?.order;
  return (
    <Page
      title={`Order …${shortenId(orderId)}`}
      subtitle={<code>{orderId}</code>}
      aside={
        order && (
          <>
            <ResolveButton order={order} />
            <CancelButton order={order} />
          </>
        )
      }
    >
      <QueryResult query={query}>
        {(timeline) => (
          <div className="with-sidebar">
            <Card title="Saga" aside={order && <StatusBadge order={order} />}>
              <OrderTimeline orderId={orderId} timeline={timeline} />
            </Card>
            <OrderDetails timeline={timeline} />
          </div>
        )}
      </QueryResult>
    </Page>
  );
}
