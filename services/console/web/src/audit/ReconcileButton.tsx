import type { Finding, ReconcileReport } from '@backstitch/operator-api';
import { useMutation } from '@tanstack/react-query';
import { Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { client } from '../data/api.ts';
import { OrderLink } from '../orders/Status.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { formatLabel, formatNumber, formatPlural } from '../ui/format.ts';
import { Notice } from '../ui/Layout.tsx';

function Findings({ title, items, count }: { title: string; items: Finding[]; count: number }): ReactNode {
  if (count === 0) return null;
  return (
    <section aria-label={title}>
      <h3>
        {title}: {formatNumber(count)}
        {items.length < count && ` (the first ${formatNumber(items.length)} are listed)`}
      </h3>
      <ul className="findings">
        {Array.from(items.entries(), ([index, { service, orderId, sku, detail }]) => (
          <li key={index}>
            {service && formatLabel(service)} {orderId ? <OrderLink orderId={orderId} /> : sku} {detail}
          </li>
        ))}
      </ul>
    </section>
  );
}

function describeReport({ dryRun, verdict, changeCount }: ReconcileReport): string {
  if (dryRun)
    return verdict === 'consistent' ? 'There is nothing to correct.' : 'Nothing has been changed yet.';
  const remainder = verdict === 'consistent' ? 'Nothing is left to correct.' : 'Some findings remain.';
  return `Made ${formatPlural(changeCount, 'change')}. ${remainder}`;
}

/** Starts with a dry run, and changes nothing until the operator has seen its report. */
export function ReconcileButton(): ReactNode {
  const preview = useMutation({ mutationFn: () => client.reconcileServices({ dryRun: true }) });
  const correction = useMutation({ mutationFn: () => client.reconcileServices() });
  const report = correction.data ?? preview.data;

  function discardReport(): void {
    preview.reset();
    correction.reset();
  }

  return (
    <>
      <Button icon={Scale} aria-haspopup="dialog" busy={preview.isPending} onClick={() => preview.mutate()}>
        Reconcile
      </Button>
      {report && (
        <Dialog title="Reconcile" onClose={discardReport}>
          {() => (
            <>
              <p className="muted">This corrects the services’ records against those of the providers.</p>
              <Notice tone={report.verdict === 'consistent' ? 'good' : 'warn'}>
                {describeReport(report)}
              </Notice>
              <Findings
                title={report.dryRun ? 'Changes to make' : 'Changes made'}
                items={report.changes}
                count={report.changeCount}
              />
              <Findings title="Not correctable" items={report.unresolved} count={report.unresolvedCount} />
              <Findings title="Lost data" items={report.losses} count={report.losses.length} />
              {report.dryRun && report.changeCount + report.losses.length > 0 && (
                <div className="align-end">
                  <Button variant="danger" busy={correction.isPending} onClick={() => correction.mutate()}>
                    {report.losses.length > 0 ? 'Apply, and accept the losses' : 'Apply the changes'}
                  </Button>
                </div>
              )}
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
