import './audit.css';
import type { AuditRun } from '@backstitch/operator-api';
import { RefreshCw, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { client } from '../data/api.ts';
import { useMoneyFormat } from '../data/currency.ts';
import { useLive } from '../data/live.ts';
import { OrderLink } from '../orders/Status.tsx';
import { ProductTable } from '../products/ProductTable.tsx';
import { ActionButton } from '../ui/Button.tsx';
import { formatAge, formatLabel, formatNumber, formatPlural, formatTime } from '../ui/format.ts';
import { Card, Page, PropertyList, Table } from '../ui/Layout.tsx';
import { Snapshot } from '../ui/QueryResult.tsx';
import { showToast } from '../ui/Toasts.tsx';
import { ReconcileButton } from './ReconcileButton.tsx';
import { useVerdict } from './verdict.ts';

async function repairSabotage(): Promise<void> {
  const { correctedOrders, replayedEvents, report } = await client.repairSabotage();
  await client.runLiveAudit();
  const repairs = `Corrected the charges of ${formatPlural(correctedOrders, 'order')}, and replayed ${formatPlural(replayedEvents, 'event')}.`;
  if (report.violationCount === 0) showToast(repairs);
  else
    showToast(
      `${repairs} The audit still finds ${formatPlural(report.violationCount, 'violation')}.`,
      'warn',
    );
}

function describeCoverage({ atMs, sinceMs, report }: AuditRun, nowMs: number): string {
  const orders = formatPlural(report.orders.total, 'order');
  return `${sinceMs === null ? `Everything (${orders})` : `The ${orders} placed since ${formatTime(sinceMs)}`}, checked ${formatAge(atMs, nowMs)}.`;
}

function Violations({ run }: { run: AuditRun }): ReactNode {
  const { health } = useLive();
  const { violations, violationCount } = run.report;
  const truncationNote =
    violations.length < violationCount ? ` These are the first ${violations.length}.` : '';
  return (
    <Card
      title="Violations"
      subtitle={describeCoverage(run, health.atMs) + truncationNote}
      aside={
        health.faultsEnabled && (
          <ActionButton icon={Wrench} run={repairSabotage}>
            Repair the sabotage
          </ActionButton>
        )
      }
    >
      <Table
        rows={violations}
        getKey={(_, index) => String(index)}
        columns={{
          subject: ({ orderId, sku }) => (orderId ? <OrderLink orderId={orderId} /> : sku),
          check: ({ check }) => formatLabel(check.replace(/^\d-/, '')),
          finding: ({ detail }) => <span className="text">{detail}</span>,
        }}
      />
    </Card>
  );
}

function Totals({ run: { report } }: { run: AuditRun }): ReactNode {
  const formatMoney = useMoneyFormat();
  const { money: cents, stock, orders, settlements, stalledOrders } = report;
  const cards = {
    Money: {
      'Completed orders cost': formatMoney(cents.completedCents),
      'The gateway kept': formatMoney(cents.gatewayNetCents),
      ...(settlements.manualRefunds > 0 && {
        'Of that, refunded manually': formatMoney(settlements.manualRefundCents),
      }),
    },
    Stock: {
      'Available + held + sold': formatNumber(stock.available + stock.held + stock.sold),
      'Ever stocked': formatNumber(stock.stocked),
    },
    Orders: {
      Completed: formatNumber(orders.completed),
      Canceled: formatNumber(orders.canceled),
      Unsettled: formatNumber(orders.unsettled),
      ...(stalledOrders > 0 && { 'Of those, stalled': formatNumber(stalledOrders) }),
      ...(settlements.skippedMails > 0 && {
        'Completed without a mail': formatNumber(settlements.skippedMails),
      }),
    },
  };
  return (
    <div className="columns totals">
      {Object.entries(cards).map(([title, properties]) => (
        <Card key={title} title={title} padded>
          <PropertyList properties={properties} />
        </Card>
      ))}
    </div>
  );
}

export function AuditView(): ReactNode {
  const { audit, health } = useLive();
  const { tone, icon: Icon, title, detail, staleCause } = useVerdict();
  const recent = audit.latest?.sinceMs ? audit.latest : null;
  return (
    <Page
      title="Money and stock"
      subtitle="The audit compares each service’s books with what the gateway and the mailer really did."
      aside={
        <>
          <ReconcileButton />
          <ActionButton icon={RefreshCw} run={client.runLiveAudit}>
            Check every order now
          </ActionButton>
        </>
      }
    >
      <section className="card verdict" data-tone={tone} aria-label="Verdict">
        <Icon />
        <div>
          <h2>{title}</h2>
          <p>{detail}</p>
          <small>
            {[audit.full, recent].flatMap((run) => (run ? describeCoverage(run, health.atMs) : [])).join(' ')}
          </small>
        </div>
      </section>
      {audit.failed && <Violations run={audit.failed} />}
      {audit.full && (
        <Snapshot atMs={audit.full.atMs} staleCause={staleCause}>
          <Totals run={audit.full} />
        </Snapshot>
      )}
      <ProductTable />
    </Page>
  );
}
