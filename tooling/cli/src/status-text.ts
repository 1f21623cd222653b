import { formatCount, formatDuration } from '@backstitch/contracts/format';
import type { AbortedFault, DependencyStatus, Fault, Health, ServiceHealth } from '@backstitch/operator-api';
import { describeFault } from '@backstitch/operator-api';
import { formatTable } from './table.ts';
import { colorizeText, formatHeaderRow, sanitizeText, wrapText } from './terminal.ts';

const GRADE_COLORS = {
  OK: 'green',
  STALE: 'yellow',
  DOWN: 'red',
  GOOD: 'green',
  LOW: 'yellow',
  POOR: 'red',
} as const;
const UNKNOWN = '-';

function formatGrade(grade: keyof typeof GRADE_COLORS): string {
  return colorizeText(GRADE_COLORS[grade], grade);
}

function formatAlertCount(count: number | undefined): string {
  return count ? colorizeText('red', String(count)) : String(count ?? UNKNOWN);
}

function formatProblems({ name, replicas }: ServiceHealth, { parts }: Health): string {
  const states = parts.flatMap((part) => (part.name === name && part.state !== 'running' ? part.state : []));
  const failing = replicas.flatMap(({ reachable, status }) =>
    Object.entries((reachable && status?.checks) || {}).flatMap(([check, passed]) =>
      passed ? [] : check === 'running' ? 'stopping' : `no ${check}`,
    ),
  );
  return colorizeText('yellow', [...new Set([...states, ...failing])].join(', '));
}

function formatServiceTable(health: Health): string[] {
  const rows = health.services.map((service) => {
    const { name, replicas, lag, backlog } = service;
    return [
      name,
      formatGrade(service.health),
      `${replicas.filter(({ reachable }) => reachable).length}/${replicas.length}`,
      ...[lag, backlog?.outbox, backlog?.jobs].map((count) => String(count ?? UNKNOWN)),
      formatAlertCount(backlog?.jobsNeedingAttention),
      formatAlertCount(backlog?.deadLetters),
      formatProblems(service, health),
    ];
  });
  return formatTable([
    formatHeaderRow('PART', 'HEALTH', 'UP', 'LAG', 'OUTBOX', 'JOBS', 'FAILING', 'DEAD LETTERS', ''),
    ...rows,
    ['kafka', formatGrade(health.kafka)],
    ['postgres', formatGrade(health.postgres)],
  ]);
}

export function describeBreaker({ state, mode, nextProbeInMs }: DependencyStatus): string {
  const probeSuffix = nextProbeInMs === null ? '' : `, probe in ${formatDuration(nextProbeInMs)}`;
  const color = state === 'closed' && mode === 'auto' ? 'green' : state === 'open' ? 'red' : 'yellow';
  return colorizeText(color, state + (mode === 'auto' ? probeSuffix : ', forced'));
}

/** Returns two tables with one row for each dependency of each replica. One table would exceed 80 columns. */
function formatDependencyTables({ services, atMs }: Health): string[] {
  const calls = services.flatMap(({ name: caller, replicas }) =>
    replicas.flatMap(({ reachable, status }, replica) =>
      (status?.dependencies ?? []).map((call) => ({
        ...call,
        reachable,
        label: `${caller}${replicas.length > 1 ? `/${replica}` : ''} → ${sanitizeText(call.name)}`,
      })),
    ),
  );
  const formatAge = (timeMs: number | null): string =>
    timeMs === null ? 'never' : `${formatDuration(atMs - timeMs)} ago`;
  const formatLatency = (ms: number | null): string => (ms === null ? UNKNOWN : formatDuration(ms));
  const windowMs = calls[0]?.recent.windowMs ?? 0;
  return [
    ...formatTable([
      formatHeaderRow('CALL', 'HEALTH', 'BREAKER', `IN ${formatDuration(windowMs)}`, 'P50', 'P99'),
      ...calls.map((call) => [
        call.label,
        ...(call.reachable
          ? [formatGrade(call.health), describeBreaker(call)]
          : [UNKNOWN, colorizeText('dim', `last seen ${call.state}`)]),
        String(call.recent.calls),
        formatLatency(call.recent.p50Ms),
        formatLatency(call.recent.p99Ms),
      ]),
    ]),
    ...calls.flatMap(({ label, slowCallMs = null, usualLatencyMs }) =>
      usualLatencyMs
        ? `${label} is slow from ${formatLatency(slowCallMs)}, adapted to a usual ${formatLatency(usualLatencyMs)}`
        : [],
    ),
    '',
    ...formatTable([
      formatHeaderRow('FAILURES', 'IN A ROW', 'EVER', 'LAST SUCCESS', 'LAST FAILURE'),
      ...calls.map(({ lifetime, lastFailureReason: reason, ...call }) => [
        call.label,
        formatAlertCount(call.consecutiveFailures),
        String(lifetime.failed + lifetime.timedOut),
        formatAge(call.lastSuccessAtMs),
        formatAge(call.lastFailureAtMs) + (reason ? `: ${sanitizeText(reason).slice(0, 24)}` : ''),
      ]),
    ]),
  ];
}

function formatOrderLines({ orders, completion }: Health): string[] {
  if (orders === null) return ['Orders     unknown, since Order or its database is down'];
  const unfinished = Object.entries(orders.unfinished).flatMap(([status, count]) =>
    count ? `${count} ${status}` : [],
  );
  const completed = completion
    ? `${formatGrade(completion.grade)}: ${Math.round(completion.share * 100)}% of the last ${formatCount(orders.recent.orders, 'order')}`
    : 'no recent orders';
  const counts = `${unfinished.join(', ') || 'none unfinished'}; ${formatAlertCount(orders.needsAttention)}`;
  return [...formatSection('Orders', [`${counts} in need of attention`]), `Completed  ${completed}`];
}

export function formatFaultLine(fault: Fault, nowMs: number): string {
  if (fault.breaker) return `${sanitizeText(describeFault(fault))}, until cleared`;
  const remaining =
    fault.endsAtMs === null ? 'until started' : `${formatDuration(fault.endsAtMs - nowMs)} left`;
  const prefix = fault.sabotage ? `${colorizeText('red', 'SABOTAGE')} ` : '';
  const hits = fault.id === `down-${fault.target}` ? '' : `, ${formatCount(fault.hits, 'hit')}`;
  return `${prefix}${sanitizeText(describeFault(fault))}, ${remaining}${hits}`;
}

export function formatAbortLine(fault: AbortedFault, nowMs: number): string {
  const description = describeFault({ ...fault, abortOn: undefined });
  return sanitizeText(`${description}, ${formatDuration(nowMs - fault.abortedAtMs)} ago: ${fault.reason}`);
}

/** Returns `lines`, wrapped and indented, with `label` in front of the first. */
function formatSection(label: string, lines: string[]): string[] {
  return lines.map((line, index) => wrapText((index === 0 ? label : '').padEnd(11), line));
}

export function describeHealth(health: Health): string[] {
  const warnings = health.services.flatMap(({ name, warnings }) =>
    warnings.map((warning) => `${colorizeText('yellow', `${name}:`)} ${sanitizeText(warning)}`),
  );
  const faults = health.faults.map((fault) => formatFaultLine(fault, health.atMs));
  if (faults.length === 0) faults.push(health.faultsEnabled ? 'none' : 'switched off');
  return [
    `Health     ${formatGrade(health.health)}`,
    ...formatSection('Warnings', warnings),
    ...formatOrderLines(health),
    ...formatSection('Faults', faults),
    ...formatSection(
      'Aborted',
      (health.abortedFaults ?? []).map((fault) => formatAbortLine(fault, health.atMs)),
    ),
    '',
    ...formatServiceTable(health),
    '',
    ...formatDependencyTables(health),
  ];
}
