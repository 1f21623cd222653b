import { compareThroughput } from '../harness/compare.ts';

import { createFigure, createPercentage } from '../report/figures.ts';
import type { Experiment } from './experiment.ts';

export const consoleViewer: Experiment = {
  description: "a viewer on the console's live stream, against none",
  async measure({ shop, measureRate, seconds }) {
    let streamedBytes = 0;

    async function measureWithViewer(forSeconds: number): Promise<number> {
      const response = await shop.client.api.send('GET', '/live', { timeoutMs: (forSeconds + 120) * 1_000 });
      if (!response.ok || !response.body) throw new Error(`The live stream answered ${response.status}.`);
      const abortController = new AbortController();
      const counter = new WritableStream<Uint8Array>({
        write(chunk) {
          streamedBytes += chunk.length;
        },
      });
      const isAbortedByViewer = response.body.pipeTo(counter, { signal: abortController.signal }).then(
        () => false,
        () => abortController.signal.aborted,
      );
      const measured = await measureRate(forSeconds).finally(() => abortController.abort());
      if (!(await isAbortedByViewer)) throw new Error('The live stream ended while it was being watched.');
      return measured;
    }
    const { baseline, variant } = await compareThroughput(measureRate, measureWithViewer, seconds);
    return [
      createFigure('No viewer', baseline, 'sagas/s'),
      createFigure('One viewer', variant, 'sagas/s'),
      createPercentage('One viewer against none', variant, baseline, { atLeast: 90 }),
      createFigure('Streamed to the viewer', streamedBytes / 1_024, 'KiB'),
    ];
  },
};
