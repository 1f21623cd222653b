import { setTimeout as sleep } from 'node:timers/promises';
import { HttpProblem } from '@backstitch/runtime';
import { LRUCache } from 'lru-cache';

const SLOW_CARD_MS = 800;
const FLAKY_CARD_FAILURES = 2;

/** Returns the function that fails or delays a charge of `card_flaky` or `card_slow`. `key` names the charge. */
export function createCardNetwork(): (
  card: string | null | undefined,
  key: string,
) => Promise<void> | undefined {
  const failureCountByKey = new LRUCache<string, number>({ max: 100_000 });
  return (card, key) => {
    if (card === 'card_slow') return sleep(SLOW_CARD_MS);
    if (card !== 'card_flaky') return undefined;
    const failureCount = failureCountByKey.get(key) ?? 0;
    if (failureCount === FLAKY_CARD_FAILURES) return undefined;
    failureCountByKey.set(key, failureCount + 1);
    throw new HttpProblem(503, 'The card network is busy.');
  };
}
