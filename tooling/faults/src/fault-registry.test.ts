import { afterEach, expect, it, vi } from 'vitest';
import { createFaultRegistry } from './fault-registry.ts';

afterEach(() => void vi.useRealTimers());

it.each([-40_000, 40_000])('ends a fault on time although the clock steps by %i ms', (stepMs) => {
  vi.useFakeTimers({ toFake: ['Date', 'performance'] });
  const registry = createFaultRegistry(true);
  const request = { method: 'PUT', url: '/faults/1', body: { target: 'gateway', kind: 'error', seconds: 5 } };
  registry.routes[0](request, { json: () => {} }, expect.unreachable);

  vi.setSystemTime(Date.now() + stepMs);
  vi.advanceTimersByTime(4_999);
  expect(registry.listFaults()).toHaveLength(1);
  vi.advanceTimersByTime(1);
  expect(registry.listFaults()).toEqual([]);
});
