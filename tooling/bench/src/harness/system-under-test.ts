import { type Load, type LoadOptions, type LoadStats, startLoad } from '@backstitch/load';
import type { Stack } from '@backstitch/stack';
import { createSupervisorClient } from '@backstitch/stack/supervisor/client';
import { computeSum } from './statistics.ts';
import type { RootProcesses } from './usage.ts';

export type LoadParameters = Omit<LoadOptions, 'url'>;

/** The interface through which a measurement uses a running system. */
export interface SystemUnderTest {
  load(parameters: LoadParameters): Load;
  getRootProcesses(): Promise<RootProcesses>;
}

/** The response counts of all loads. `checkOrderCount` compares them with the number of stored orders. */
export type ResponseCounts = Pick<LoadStats, 'accepted' | 'unanswered'>;

export interface LoadTracker {
  load: SystemUnderTest['load'];
  /** Stops every load, and returns the sum of their response counts. */
  stopLoads(): Promise<ResponseCounts>;
}

export function createLoadTracker(url: string): LoadTracker {
  const loads: Load[] = [];
  return {
    load(parameters) {
      const load = startLoad({ url, ...parameters });
      loads.push(load);
      return load;
    },
    async stopLoads() {
      const stats = await Promise.all(loads.map((load) => load.stop()));
      const sumField = (field: keyof ResponseCounts): number =>
        computeSum(stats.map((entry) => entry[field]));
      return { accepted: sumField('accepted'), unanswered: sumField('unanswered') };
    },
  };
}

export function checkOrderCount(storedCount: number, { accepted, unanswered }: ResponseCounts): void {
  if (storedCount >= accepted && storedCount <= accepted + unanswered) return;
  throw new Error(
    `The audit failed: ${accepted} orders got a 202 and ${unanswered} no answer, but ${storedCount} exist.`,
  );
}

export async function getStackRootProcesses(stack: Stack): Promise<RootProcesses> {
  const parts = await createSupervisorClient(stack.urls.supervisor, stack.env.ADMIN_TOKEN).listProcesses();
  return new Map(parts.flatMap(({ pid, name }) => (pid === null ? [] : [[pid, name]])));
}
