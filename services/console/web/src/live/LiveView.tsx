import './live.css';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { SagaMap } from '../map/SagaMap.tsx';
import { Plots } from '../plots/Plots.tsx';
import { Scenarios } from '../scenarios/Scenarios.tsx';
import { OrderForm } from '../shop/OrderForm.tsx';
import { TrafficControl } from '../shop/TrafficControl.tsx';
import { Button } from '../ui/Button.tsx';
import { SegmentedControl } from '../ui/Fields.tsx';
import { CurrentOrder } from './CurrentOrder.tsx';
import { setTourHidden, Tour, tourHidden } from './Tour.tsx';

const PANELS = { shop: 'Shop', scenarios: 'Scenarios' };

export function LiveView(): ReactNode {
  const [params, setParams] = useSearchParams();
  const panel = params.get('panel') === 'scenarios' ? 'scenarios' : 'shop';
  const selectPanel = (name: string): void => setParams({ panel: name }, { replace: true });
  const isTourHidden = tourHidden.useValue();
  return (
    <>
      <title>Backstitch</title>
      {!isTourHidden && <Tour />}
      <div className="with-sidebar">
        <div className="stack">
          <SagaMap />
          <CurrentOrder />
        </div>
        <div className="stack">
          <aside className="card">
            <header className="card-head">
              <SegmentedControl label="Panel" value={panel} options={PANELS} onChange={selectPanel} />
              {isTourHidden && (
                <div className="align-end">
                  <Button variant="quiet" onClick={() => setTourHidden(false)}>
                    Tour
                  </Button>
                </div>
              )}
            </header>
            {panel === 'shop' ? (
              <>
                <OrderForm />
                <TrafficControl />
              </>
            ) : (
              <Scenarios />
            )}
          </aside>
          <Plots />
        </div>
      </div>
    </>
  );
}
