import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { client } from '../data/api.ts';
import { useLive } from '../data/live.ts';
import { Notice } from '../ui/Layout.tsx';

/** Shows the audit's findings for one order. The order is audited alone if the live audit's list is truncated. */
export function ViolationNotices({ orderId }: { orderId: string }): ReactNode {
  const { violations = [], violationCount = 0 } = useLive().audit.failed?.report ?? {};
  const isTruncated = violations.length < violationCount;
  const { data: orderReport } = useQuery({
    queryKey: ['order-audit', orderId],
    queryFn: () => client.auditOrder(orderId),
    enabled: isTruncated,
    refetchInterval: 10_000,
  });
  const isOrderReportUsable = isTruncated && orderReport?.unreachable.length === 0;
  return (isOrderReportUsable ? orderReport.violations : violations)
    .filter((violation) => violation.orderId === orderId)
    .map(({ check, detail }) => (
      <Notice key={check + detail} tone="bad">
        <strong>The audit names this order:</strong> {detail}
      </Notice>
    ));
}
