import { addAbortListener } from 'node:events';

/** Settles as `promise` does, or rejects as soon as `signal` is aborted. It leaves no listener on `signal`. */
export function raceWithSignal<Result>(promise: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const listener = addAbortListener(signal, () => reject(signal.reason));
    promise.finally(() => listener[Symbol.dispose]()).then(resolve, reject);
  });
}
