import {
  type BreakerStatus,
  type FaultTarget,
  type Health,
  isProvider,
  isReplicaReady,
  isTotalOutage,
  type ServiceHealth,
} from '@backstitch/operator-api';
import type { Tone } from '../ui/Badge.tsx';
import { formatLabel } from '../ui/format.ts';

export function findService(health: Health, name: string): ServiceHealth | undefined {
  return health.services.find((service) => service.name === name);
}

/** Returns the breaker for the dependency `name`, merged over the reachable replicas of its caller. */
export function findBreaker(health: Health, name: string): BreakerStatus | undefined {
  return health.breakers.find((breaker) => breaker.name === name);
}

/** Returns the badge that shows the state of `target`. The tone `bad` means that it serves no request at all. */
export function getComponentState(health: Health, target: FaultTarget): { tone: Tone; text: string } {
  const processName = isProvider(target) ? 'providers' : target;
  const processes = health.parts.filter(({ name }) => name === processName);
  const service = findService(health, processName);
  const status = target === 'kafka' || target === 'postgres' ? health[target] : service?.health;
  const faults = health.faults.filter((fault) => fault.target === target && fault.breaker === undefined);
  const breaker = isProvider(target) ? findBreaker(health, target) : undefined;
  if (processes.length > 0 && processes.every(({ state }) => state === 'killed'))
    return { tone: 'bad', text: 'Killed' };
  if (status === 'DOWN') {
    const isHung = service?.replicas.some(({ failure }) => failure === 'timeout');
    return { tone: 'bad', text: isHung ? 'No answer' : 'Down' };
  }
  if (isProvider(target) && faults.some(isTotalOutage)) return { tone: 'bad', text: 'Down' };
  if (faults.length > 0) return { tone: 'warn', text: 'Faulty' };
  if (breaker?.mode === 'auto' && breaker.state !== 'closed') return { tone: 'warn', text: 'Failing' };
  if (status === 'OK') return { tone: 'good', text: 'Up' };
  // Without the simulated providers, only its breaker tells the state of a provider.
  if (service === undefined && breaker?.health === 'OK') return { tone: 'good', text: 'Up' };
  if (service === undefined) return { tone: 'warn', text: 'Unsure' };
  return { tone: 'warn', text: service.replicas.every(isReplicaReady) ? 'Warning' : 'Not ready' };
}

/** Returns a sentence for each of the `targets` that serves no request. */
export function describeOutages(health: Health, targets: readonly FaultTarget[]): string[] {
  return targets
    .filter((target) => getComponentState(health, target).tone === 'bad')
    .map((target) => findService(health, target)?.cause ?? `${formatLabel(target)} is down.`);
}
