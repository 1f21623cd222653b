import { memo, type ReactNode, useEffect } from 'react';
import { Route, Switch, useLocation, useSearchParams } from 'wouter';
import { AuditView } from '../audit/AuditView.tsx';
import { EventsView } from '../events/EventsView.tsx';
import { HealthView } from '../health/HealthView.tsx';
import { LiveView } from '../live/LiveView.tsx';
import { ActionsView } from '../operations/ActionsView.tsx';
import { DeadLettersView } from '../operations/DeadLettersView.tsx';
import { OrdersView } from '../orders/OrdersView.tsx';
import { OrderView } from '../orders/OrderView.tsx';
import { ProductsView } from '../products/ProductsView.tsx';
import { NotFoundView } from './NotFoundView.tsx';

/** Memoized, so that a new frame re-renders only the components that call `useLive`. */
export const Views = memo(function Views(): ReactNode {
  const [path] = useLocation();
  const [params] = useSearchParams();
  const pageId = `${path} ${params.get('before')}`;
  useEffect(() => {
    if (pageId) scrollTo({ top: 0 });
  }, [pageId]);
  return (
    <Switch>
      <Route path="/" component={LiveView} />
      <Route path="/orders" component={OrdersView} />
      <Route path="/orders/:id">{({ id }) => <OrderView orderId={id.toLowerCase()} />}</Route>
      <Route path="/products" component={ProductsView} />
      <Route path="/audit" component={AuditView} />
      <Route path="/health" component={HealthView} />
      <Route path="/dead-letters" component={DeadLettersView} />
      <Route path="/actions" component={ActionsView} />
      <Route path="/events" component={EventsView} />
      <Route component={NotFoundView} />
    </Switch>
  );
});
