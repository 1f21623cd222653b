import { setTimeout as sleep } from 'node:timers/promises';
import { runQuery } from '@backstitch/chaos/sql';
import { logProgress } from '../harness/progress.ts';
import { computeMean, computeSum } from '../harness/statistics.ts';
import { measurePssMiB, sumParts } from '../harness/usage.ts';
import { createFigure, createPercentage } from '../report/figures.ts';
import type { Experiment } from './experiment.ts';

const SAMPLE_COUNT = 6;
const MISSED_DEADLINES = `SELECT count(*)::integer AS missed FROM orders WHERE reason = 'deadline_exceeded'`;

export const overload: Experiment = {
  description: 'twice the capacity for 60 s',
  async measure({ shop, measureRate, seconds }) {
    const peak = await measureRate(seconds / 2);
    const rootProcesses = await shop.getRootProcesses();
    let otherReplies = 0;
    const load = shop.load({
      pace: { ordersPerSecond: 2 * peak, maxInFlight: 10_000 },
      onReply({ status, retryAfterMs }) {
        const isShed = (status === 429 || status === 503) && retryAfterMs !== undefined;
        if (status !== 202 && !isShed) otherReplies++;
      },
    });

    const samples: { atSeconds: number; ended: number; memoryMiB: number }[] = [];
    while (samples.length < SAMPLE_COUNT) {
      await sleep((3_000 * seconds) / SAMPLE_COUNT);
      const { orders } = await shop.client.getHealth();
      const { accepted, refused, seconds: atSeconds } = load.getStats();
      const unfinished = orders ? computeSum(Object.values(orders.unfinished)) : Number.NaN;
      const memoryMiB = sumParts(await measurePssMiB(rootProcesses));
      samples.push({ atSeconds, ended: accepted - unfinished, memoryMiB });
      logProgress(`${accepted} accepted, ${refused} refused, ${unfinished} unfinished`);
    }
    const { sent, skipped, refused, latency } = await load.stop(30_000);
    await shop.drain();

    const [row] = await runQuery<{ missed: number }>(shop.stack.getDatabaseUrl('order'), MISSED_DEADLINES);
    const last = samples.at(-1);
    const endedPerSecond = Number(last?.ended) / Number(last?.atSeconds);
    const memory = samples.map(({ memoryMiB }) => memoryMiB);
    const [middleMiB, lastMiB] = [computeMean(memory.slice(2, 4)), computeMean(memory.slice(4))];
    return [
      createFigure('Peak', peak, 'sagas/s'),
      createPercentage('Of twice that, what the generator could send', sent, sent + skipped, { atLeast: 99 }),
      createFigure('Ended under overload', endedPerSecond, 'sagas/s'),
      createPercentage('Against the peak', endedPerSecond, peak, { atLeast: 75 }),
      createPercentage('Refused', refused, sent),
      createFigure('Neither accepted, nor a 429 or 503 with Retry-After', otherReplies, '', { atMost: 0 }),
      createFigure('p99 until the 202', latency.p99Ms, 'ms', { atMost: 1_000 }),
      createFigure('Accepted orders that missed their deadline', Number(row?.missed), '', { atMost: 0 }),
      createFigure('Peak memory', Math.max(...memory), 'MiB'),
      createPercentage('Memory, last third against the middle', lastMiB, middleMiB, { atMost: 110 }),
    ];
  },
};
