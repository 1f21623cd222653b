import { setImmediate } from 'node:timers/promises';
import { Unavailable } from './errors.ts';

/** A queue whose items are processed in batches, one batch at a time. */
export interface Batcher<Item, Result> {
  /** Queues `item`, and resolves to its result. Rejects with `Unavailable` if the queue is full. */
  submit(item: Item): Promise<Result>;
  /** Resolves once nothing is queued or running. */
  waitUntilIdle(): Promise<void>;
}

interface BatcherOptions<Item> {
  /** The maximum number of items in a batch. The default is 500. */
  maxBatch?: number;
  /** The maximum number of queued items. The default is 20,000. */
  maxQueued?: number;
  /** If the queue exceeds `maxBatch`, items with the same key are grouped, so that they share a batch. */
  getKey?(item: Item): string;
  /** With `getKey`: the groups that have such an item go first, in up to half of a batch. */
  isUrgent?(item: Item): boolean;
}

interface Entry<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Creates a batcher without a timer: each batch holds the items that were queued while the previous one ran. `runBatch`
 * returns one result for each item. An `Error` result rejects only its item, and a rejection of `runBatch` rejects all.
 */
export function createBatcher<Item, Result>(
  runBatch: (items: Item[]) => Promise<(Result | Error)[]>,
  { maxBatch = 500, maxQueued = 20_000, getKey, isUrgent = () => false }: BatcherOptions<Item> = {},
): Batcher<Item, Result> {
  let queue: Entry<Item, Result>[] = [];
  let draining: Promise<void> | undefined;

  /**
   * Returns the entries of `groups`, the urgent groups first. What exceeds half a batch goes last, so that a flood with
   * one key cannot starve the others. The entries of one group keep their order.
   */
  function prioritizeGroups(groups: Iterable<Entry<Item, Result>[]>): Entry<Item, Result>[] {
    const halfBatch = Math.ceil(maxBatch / 2);
    const urgent: Entry<Item, Result>[] = [];
    const others: Entry<Item, Result>[] = [];
    const excess: Entry<Item, Result>[] = [];
    for (const group of groups) {
      const goesFirst = urgent.length < halfBatch && group.some(({ item }) => isUrgent(item));
      const [target, limit] = goesFirst ? [urgent, halfBatch - urgent.length] : [others, halfBatch];
      for (const [index, entry] of group.entries()) (index < limit ? target : excess).push(entry);
    }
    return urgent.concat(others, excess);
  }

  async function drainQueue(): Promise<void> {
    do {
      // Items that are submitted in the same event loop iteration join the batch.
      await setImmediate();
      if (getKey && queue.length > maxBatch)
        queue = prioritizeGroups(Map.groupBy(queue, ({ item }) => getKey(item)).values());
      const entries = queue.splice(0, maxBatch);
      try {
        const results = await runBatch(entries.map(({ item }) => item));
        entries.forEach(({ resolve, reject }, index) => {
          const result = results[index];
          if (result instanceof Error) reject(result);
          else resolve(result as Result);
        });
      } catch (error) {
        for (const { reject } of entries) reject(error);
      }
    } while (queue.length > 0);
    draining = undefined;
  }

  return {
    submit: (item) =>
      new Promise((resolve, reject) => {
        if (queue.length >= maxQueued)
          return reject(new Unavailable(`Batch queue is full: maxQueued is ${maxQueued}`));
        queue.push({ item, resolve, reject });
        draining ??= drainQueue();
      }),
    waitUntilIdle: async () => draining,
  };
}
