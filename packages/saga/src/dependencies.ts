import {
  type Dependency,
  type DependencyListener,
  type HttpDependency,
  type HttpDependencyOptions,
  httpDependency,
} from '@backstitch/resilience';
import type { Service } from '@backstitch/runtime';

/** A dependency that counts how often its breaker has entered each state. */
export type MonitoredDependency<Base extends Dependency = HttpDependency> = Base & {
  readonly transitionCounts: Record<'closed' | 'open' | 'half-open', number>;
};

/** Calls `create` with a listener that logs and counts the breaker's changes, and closes the dependency with `service`. */
export function registerDependency<Base extends Dependency>(
  service: Service,
  create: (onEvent: DependencyListener) => Base,
): MonitoredDependency<Base> {
  const transitionCounts = { closed: 0, open: 0, 'half-open': 0 };
  const dependency = create((event) => {
    if (event.type !== 'state') return;
    const { name, state, reason } = event;
    transitionCounts[state]++;
    service.log[state === 'open' ? 'warn' : 'info']({ dependency: name, reason }, `breaker ${state}`);
  });
  service.onStop(() => dependency.close());
  return { ...dependency, transitionCounts };
}

/** Puts the system at `options.url` behind its own breaker and bulkhead, and registers it with `service`. */
export function registerHttpDependency(
  service: Service,
  options: Omit<HttpDependencyOptions, 'onEvent'>,
): MonitoredDependency {
  return registerDependency(service, (onEvent) => httpDependency({ ...options, onEvent }));
}
