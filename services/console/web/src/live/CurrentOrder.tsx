import { Waypoints } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTimeline } from '../data/queries.ts';
import { CancelButton, ResolveButton } from '../orders/OrderActions.tsx';
import { OrderTimeline } from '../orders/OrderTimeline.tsx';
import { OrderLink, StatusBadge } from '../orders/Status.tsx';
import { currentOrderId } from '../shop/submit-order.ts';
import { Card, EmptyState } from '../ui/Layout.tsx';
import { QueryResult } from '../ui/QueryResult.tsx';

const CARD_ID = 'current-order';

/** Scrolls to the order's card in the one-column layout, where it is not beside the form. */
export function revealCurrentOrder(): void {
  if (matchMedia('(width < 1080px)').matches) document.getElementById(CARD_ID)?.scrollIntoView();
}

export function CurrentOrder(): ReactNode {
  const orderId = currentOrderId.useValue();
  const query = useTimeline(orderId);
  const order = query.data?.order;
  return (
    <Card
      id={CARD_ID}
      title="Your order"
      subtitle={orderId && <OrderLink orderId={orderId} />}
      aside={
        order && (
          <>
            <StatusBadge order={order} />
            {order.needsAttention && <ResolveButton order={order} />}
            <CancelButton order={order} />
          </>
        )
      }
    >
      {orderId === null ? (
        <EmptyState icon={Waypoints} title="No order yet">
          Place one, and each step that a service takes for it appears here, with its cause.
        </EmptyState>
      ) : (
        <QueryResult query={query}>
          {(timeline) => <OrderTimeline orderId={orderId} timeline={timeline} />}
        </QueryResult>
      )}
    </Card>
  );
}
