import type { LiveAudit } from '@backstitch/operator-api';
import { type LucideIcon, ShieldAlert, ShieldCheck, ShieldEllipsis } from 'lucide-react';
import { CONSOLE_DOWN_MESSAGE } from '../data/errors.ts';
import { useLive } from '../data/live.ts';
import type { Tone } from '../ui/Badge.tsx';
import { formatPlural } from '../ui/format.ts';

export interface Verdict {
  tone: Tone;
  icon: LucideIcon;
  title: string;
  detail: string;
  /** Why the audit's results cannot be refreshed. */
  staleCause?: string;
}

const VIOLATION_DETAIL =
  'The services and the providers disagree. This verdict stands until a check of every order finds nothing.';
const FIRST_RUN_DETAIL = 'The first check of every order is under way.';

export function useVerdict(): Verdict {
  const { audit, auditStaleCause, isConnected } = useLive();
  const staleCause = isConnected ? (auditStaleCause ?? undefined) : CONSOLE_DOWN_MESSAGE;
  return { ...getVerdict(audit, staleCause), staleCause };
}

/** Summarizes the live audit for display. A violation takes precedence over every other state. */
function getVerdict({ failed, full, latest }: LiveAudit, staleCause: string | undefined): Verdict {
  if (failed) {
    const title = formatPlural(failed.report.violationCount, 'violation');
    return { tone: 'bad', icon: ShieldAlert, title, detail: VIOLATION_DETAIL };
  }
  const icon = ShieldEllipsis;
  if (staleCause) {
    const detail = `${staleCause} The audit gives a verdict only from current records of every service.`;
    return { tone: 'warn', icon, title: 'Cannot check', detail };
  }
  if (!latest || !full) return { tone: 'neutral', icon, title: 'Checking', detail: FIRST_RUN_DETAIL };
  if (latest.report.verdict === 'unsettled' || full.report.verdict === 'unsettled') {
    const unsettledCount = Math.max(latest.report.orders.unsettled, full.report.orders.unsettled);
    const detail = `No violation was found. ${formatPlural(unsettledCount, 'order')} had not settled when checked, and will be judged once final.`;
    return { tone: 'accent', icon, title: 'Nothing missing so far', detail };
  }
  const { manualRefunds } = full.report.settlements;
  const refundNote =
    manualRefunds > 0
      ? ` (counting ${formatPlural(manualRefunds, 'refund')} that an operator made by other means)`
      : '';
  const detail = `Each completed order was charged once, each canceled one cost nothing${refundNote}, and every unit of stock is accounted for.`;
  return { tone: 'good', icon: ShieldCheck, title: 'Nothing missing', detail };
}
