import { setTimeout as sleep } from 'node:timers/promises';
import { type Health, HISTORY_MS, type LiveFrame, type Sample } from '@backstitch/operator-api';
import type { Logger } from '@backstitch/runtime';
import { computeSample } from '../domain/sample.ts';

type Subscriber = (frame: LiveFrame) => void;

export interface LiveFeed {
  /** Calls `subscriber` with each frame. Returns a function that unsubscribes. */
  subscribe(subscriber: Subscriber): () => void;
}

interface LiveFeedOptions {
  getHealth(): Promise<Health>;
  getFrameFields(health: Health): Omit<LiveFrame, 'health' | 'samples'>;
  log: Logger;
}

const IDLE_INTERVAL_MS = 500;
const BUSY_INTERVAL_MS = 1_000;
const MIN_BUSY_ORDER_COUNT = 25;

/** Creates a feed with one sampling loop for all subscribers. The loop runs only while there is a subscriber. */
export function createLiveFeed({ getHealth, getFrameFields, log }: LiveFeedOptions): LiveFeed {
  /** Maps each subscriber to the end time of the last sample that it received. */
  const subscribers = new Map<Subscriber, number>();
  let history: Sample[] = [];
  let isSampling = false;
  let previous: Health | undefined;

  function publishFrame(current: Health, recipients: Iterable<[Subscriber, number]>): void {
    const frame = { health: current, ...getFrameFields(current) };
    for (const [subscriber, receivedToMs] of recipients) {
      subscribers.set(subscriber, current.atMs);
      subscriber({ ...frame, samples: history.filter(({ toMs }) => toMs > receivedToMs) });
    }
  }

  async function runSamplingLoop(): Promise<void> {
    isSampling = true;
    while (subscribers.size > 0) {
      const current = await getHealth().catch(
        (error) => void log.warn({ err: error }, 'health check for the live feed failed'),
      );
      if (previous && current && current.atMs < previous.atMs) {
        // The wall clock has stepped back, so the earlier samples do not fit on the same time axis.
        history = [];
        previous = undefined;
      }
      const sample = previous && current && computeSample(previous, current);
      if (sample) history.push(sample);
      history = history.filter(({ toMs }) => toMs > Date.now() - HISTORY_MS);
      if (current) publishFrame(current, subscribers);
      previous = current;
      const isBusy = (sample?.counts.accepted ?? 0) >= MIN_BUSY_ORDER_COUNT;
      await sleep(isBusy ? BUSY_INTERVAL_MS : IDLE_INTERVAL_MS);
    }
    isSampling = false;
    previous = undefined;
  }

  return {
    subscribe(subscriber) {
      subscribers.set(subscriber, 0);
      if (!isSampling) void runSamplingLoop();
      // Send the first frame immediately, because a page renders nothing without one.
      else if (previous) publishFrame(previous, [[subscriber, 0]]);
      return () => void subscribers.delete(subscriber);
    },
  };
}
