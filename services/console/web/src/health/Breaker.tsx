import { callerByDependency, type DependencyName, type DependencyStatus } from '@backstitch/operator-api';
import { useMutation } from '@tanstack/react-query';
import { CircleHelp, Link2, Radar, Unlink2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { client } from '../data/api.ts';
import { useLive } from '../data/live.ts';
import { Badge } from '../ui/Badge.tsx';
import { SegmentedControl } from '../ui/Fields.tsx';
import {
  formatAge,
  formatDuration,
  formatLabel,
  formatNumber,
  formatPlural,
  formatSeconds,
} from '../ui/format.ts';
import { PropertyList } from '../ui/Layout.tsx';
import { findBreaker } from './component-state.ts';

const STATE_DESCRIPTIONS = {
  closed: 'Calls go through.',
  open: 'Calls are held back, so that the other side can recover. A probe will test it.',
  'half-open': 'Probes are testing whether the other side is back. Real calls still wait.',
};

const STATE_BADGES = {
  closed: { tone: 'good', icon: Link2, text: 'Closed' },
  open: { tone: 'bad', icon: Unlink2, text: 'Open' },
  'half-open': { tone: 'warn', icon: Radar, text: 'Half-open' },
} as const;

/** The name of a dependency, and the service that calls it. */
export interface Call {
  name: string;
  service: string;
}

export const toCall = (name: DependencyName): Call => ({ name, service: callerByDependency[name] });
export const formatCallTitle = ({ name, service }: Call): string =>
  `${formatLabel(service)} → ${formatLabel(name)}`;

export function BreakerBadge({ name }: { name: string }): ReactNode {
  const breaker = findBreaker(useLive().health, name);
  if (breaker === undefined)
    return (
      <Badge tone="neutral" icon={CircleHelp}>
        Unknown
      </Badge>
    );
  const {
    state,
    mode,
    nextProbeInMs,
    health,
    recent: { calls, failures },
  } = breaker;
  const isFailing = state === 'closed' && health !== 'OK' && failures > 0;
  const { text, tone, icon } = STATE_BADGES[state];
  const parts = [
    text,
    mode !== 'auto' && 'held',
    mode === 'auto' && state === 'open' && nextProbeInMs !== null && formatSeconds(nextProbeInMs),
    isFailing && `${Math.round((100 * failures) / calls)}% fail`,
  ];
  return (
    <Badge tone={isFailing ? 'warn' : tone} icon={icon}>
      {parts.filter(Boolean).join(' · ')}
    </Badge>
  );
}

function formatSlowCallThreshold({ slowCallMs, usualLatencyMs }: DependencyStatus): string {
  if (slowCallMs === undefined) return '–';
  const suffix = usualLatencyMs ? `, adapted to a usual ${formatDuration(usualLatencyMs)}` : '';
  return formatDuration(slowCallMs) + suffix;
}

export function BreakerDetails({ name, service }: Call): ReactNode {
  const { health } = useLive();
  const breaker = findBreaker(health, name);
  const { mutate } = useMutation({
    mutationFn: (mode: DependencyStatus['mode']) => client.setBreaker(name, mode),
  });
  if (breaker === undefined)
    return <p className="muted">This breaker is in {formatLabel(service)}, which does not answer.</p>;
  const { recent, lastFailureAtMs, lastFailureReason, replicaCount } = breaker;
  const { windowMs, calls, failures, p50Ms, p99Ms } = recent;
  const formatTotal = (outcome: keyof DependencyStatus['lifetime']): string =>
    formatNumber(breaker.lifetime[outcome]);
  return (
    <>
      <p className="muted">
        {breaker.mode === 'auto'
          ? STATE_DESCRIPTIONS[breaker.state]
          : `An operator holds it ${breaker.mode}.`}
        {replicaCount > 1 &&
          ` Counts are the sums of ${replicaCount} replicas. The state and the latency are the worst one’s.`}
      </p>
      <PropertyList
        properties={{
          [`Last ${formatSeconds(windowMs)}`]: `${formatPlural(calls, 'call')}, ${formatNumber(failures)} failed`,
          'Median / p99': p50Ms === null ? '–' : `${formatDuration(p50Ms)} / ${formatDuration(p99Ms ?? 0)}`,
          'Slow from': formatSlowCallThreshold(breaker),
          'In flight / limit': `${breaker.inFlight} / ${Math.floor(breaker.concurrencyLimit)}`,
          'Last failure':
            lastFailureAtMs === null
              ? 'None'
              : `${lastFailureReason}, ${formatAge(lastFailureAtMs, health.atMs)}`,
          'Allowed / blocked': `${formatTotal('allowed')} / ${formatTotal('blocked')}`,
          'Failed / timed out': `${formatTotal('failed')} / ${formatTotal('timedOut')}`,
          'Opened / probes': `${formatTotal('opened')} / ${formatTotal('probed')}`,
          Fallbacks: formatTotal('fallbacks'),
        }}
      />
      <div>
        <SegmentedControl
          label={`Mode of the ${name} breaker`}
          value={breaker.mode}
          options={{ auto: 'Automatic', open: 'Hold open', closed: 'Hold closed' }}
          onChange={mutate}
        />
      </div>
    </>
  );
}
