import { type OrderStatus, type OrderView, participantNames } from '@backstitch/contracts';
import {
  describeLedger,
  describeStatus,
  formatDuration,
  formatMoney,
  formatSentence,
} from '@backstitch/contracts/format';
import type { Timeline, TimelineStep } from '@backstitch/operator-api';
import { cliName } from './target.ts';
import { type Color, colorizeText, sanitizeText, wrapText } from './terminal.ts';

const SERVICE_WIDTH = Math.max(...participantNames.map(({ length }) => length));

const STATUS_COLORS: Record<OrderStatus, Color> = {
  APPROVAL_PENDING: 'cyan',
  APPROVED: 'cyan',
  COMPLETED: 'green',
  CANCEL_PENDING: 'magenta',
  CANCELED: 'magenta',
};

/** Returns the first two columns of a timeline line: `elapsedMs` in seconds, and `actor`. */
export function formatLinePrefix(elapsedMs: number, actor: string): string {
  return `${colorizeText('dim', `${(elapsedMs / 1_000).toFixed(3).padStart(8)} s`)}  ${actor}  `;
}

export function describeStep(step: TimelineStep): string {
  const { kind, note, summary, times, detail, callMs, emits } = step;
  const annotations = [
    detail,
    callMs !== undefined && `call ${formatDuration(callMs)}`,
    times && `${times} times`,
  ].filter(Boolean);
  const isWarning = note === 'unknown' || note === 'blocked' || note === 'refused';
  const color = isWarning ? 'yellow' : kind === 'compensation' ? 'magenta' : kind === null && 'dim';
  const headline = kind === 'compensation' ? `↩ ${summary}` : summary;
  return [
    color ? colorizeText(color, headline) : sanitizeText(headline),
    annotations.length > 0 && colorizeText('dim', `(${annotations.join(', ')})`),
    emits && colorizeText('cyan', `→ ${emits.join(', ')}`),
  ]
    .filter(Boolean)
    .join(' ');
}

export function formatStepLine(step: TimelineStep, atMs: number, startMs: number): string {
  const actor = `${step.service.padEnd(SERVICE_WIDTH)}  ${colorizeText('dim', (step.kind ?? '').padEnd(13))}`;
  return wrapText(formatLinePrefix(atMs - startMs, actor), describeStep(step));
}

export function formatOrderHeading({ id, items }: OrderView): string {
  const lines = items.map(({ sku, quantity }) => `${quantity} × ${sku}`).join(', ');
  return wrapText(`${colorizeText('bold', `Order ${id}`)}  `, sanitizeText(lines));
}

export function formatOrderOutcome(
  { order, ledger, obstacle, unreachable }: Timeline,
  currency: string | undefined,
): string[] {
  const statusFields = order && [
    colorizeText(STATUS_COLORS[order.status], describeStatus(order, currency)),
    order.totalCents !== null && `total ${formatMoney(order.totalCents, currency)}`,
    order.needsAttention && colorizeText('red', 'needs attention'),
  ];
  const resolveHint = `The step waits for \`${cliName} resolve\`.`;
  return [
    statusFields?.filter(Boolean).join(', '),
    order?.stallCause != null
      ? colorizeText('yellow', `${formatSentence(order.stallCause)} ${resolveHint}`)
      : obstacle && colorizeText('yellow', obstacle),
    `Ledger: ${ledger ? describeLedger(ledger, currency) : 'the providers do not answer'}`,
    unreachable.length > 0 &&
      colorizeText('yellow', `No answer from ${unreachable.join(', ')}, whose steps are missing.`),
  ].filter((line) => typeof line === 'string');
}
