import { ApiError } from '@backstitch/client';
import { HISTORY_MS, type LiveFrame } from '@backstitch/operator-api';
import { createContext, use, useEffect, useState } from 'react';
import { streamLines } from './api.ts';

/** The latest frame, with all samples of the last `HISTORY_MS`. It is stale unless `isConnected`. */
export type LiveState = LiveFrame & { isConnected: boolean };

export const LiveContext = createContext<LiveState | null>(null);

export function useLive(): LiveState {
  const frame = use(LiveContext);
  if (frame === null) throw new Error('useLive must be called inside a LiveContext provider');
  return frame;
}

export type ConnectionState = 'connecting' | 'live' | 'lost' | 'locked';

const IDLE_TIMEOUT_MS = 8_000;
const RECONNECT_DELAY_MS = 1_000;

function mergeFrames(previous: LiveFrame | null, frame: LiveFrame): LiveFrame {
  const newFromMs = frame.samples[0]?.toMs ?? Infinity;
  const retained = previous?.samples.filter(
    ({ toMs }) => toMs > frame.health.atMs - HISTORY_MS && toMs < newFromMs,
  );
  return { ...frame, samples: [...(retained ?? []), ...frame.samples] };
}

/**
 * Subscribes to `/api/live`, and reconnects after an error or `IDLE_TIMEOUT_MS` without a frame. It
 * disconnects while the tab is hidden, so that the server can stop sampling.
 */
export function useLiveStream(): { frame: LiveFrame | null; connection: ConnectionState } {
  const [frame, setFrame] = useState<LiveFrame | null>(null);
  const [connection, setConnection] = useState<ConnectionState>('connecting');

  useEffect(() => {
    let subscription = new AbortController();

    async function streamFrames(stopSignal: AbortSignal): Promise<void> {
      while (!stopSignal.aborted) {
        const idleTimeout = new AbortController();
        const startIdleTimer = (): number => setTimeout(() => idleTimeout.abort(), IDLE_TIMEOUT_MS);
        let timer = startIdleTimer();
        const signal = AbortSignal.any([stopSignal, idleTimeout.signal]);
        const failure = await streamLines<LiveFrame>('/live', signal, (next) => {
          clearTimeout(timer);
          timer = startIdleTimer();
          setFrame((previous) => mergeFrames(previous, next));
          setConnection('live');
        }).catch((error: unknown) => error);
        clearTimeout(timer);
        if (failure instanceof ApiError && failure.status === 401) return setConnection('locked');
        if (!stopSignal.aborted) setConnection('lost');
        await new Promise((resolve) => setTimeout(resolve, RECONNECT_DELAY_MS));
      }
    }

    function handleVisibilityChange(): void {
      subscription.abort();
      subscription = new AbortController();
      if (!document.hidden) void streamFrames(subscription.signal);
    }

    handleVisibilityChange();
    document.addEventListener('visibilitychange', handleVisibilityChange);
    return () => {
      document.removeEventListener('visibilitychange', handleVisibilityChange);
      subscription.abort();
    };
  }, []);

  return { frame, connection };
}
