import type { TimelineStep } from '@backstitch/operator-api';

/**
 * Creates a filter for the successive timelines of one order. It returns each step once, and again whenever
 * its retry count `times` changes.
 */
export function createNewStepsFilter(): (steps: TimelineStep[]) => TimelineStep[] {
  const seen = new Set<string>();
  return (steps) =>
    steps.filter(({ service, atMs, on, note, times }) => {
      const identity = JSON.stringify([service, atMs, on, note, times]);
      return !seen.has(identity) && seen.add(identity);
    });
}
