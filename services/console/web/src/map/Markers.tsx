import { memo, type ReactNode, useCallback, useEffect, useRef, useState } from 'react';
import { useLive } from '../data/live.ts';
import { ANIMATION_MS, createAnimations, type MarkerAnimation } from './animations.ts';
import { getPointAt } from './geometry.ts';

const MAX_ANIMATIONS = 120;
const KEYFRAME_COUNT = 12;
const MAX_WAIT_MS = 3_000;
const MAX_SAMPLE_AGE_MS = 2_000;

interface MarkerProps {
  animation: MarkerAnimation;
  onFinish(id: string): void;
}

const Marker = memo(function Marker({ animation, onFinish }: MarkerProps): ReactNode {
  const marker = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    // The keyframes set `transform`, which triggers no layout.
    const keyframes = Array.from({ length: KEYFRAME_COUNT + 1 }, (_, step) => {
      const [x, y] = getPointAt(animation.edge, step / KEYFRAME_COUNT);
      return { transform: `translate(${x}cqw, ${y}px)`, opacity: 1 };
    });
    const timing = { duration: ANIMATION_MS, delay: animation.delayMs, easing: 'ease-in-out' };
    const playback = marker.current?.animate(keyframes, timing);
    playback?.addEventListener('finish', () => onFinish(animation.id));
    return () => playback?.cancel();
  }, [animation, onFinish]);
  return (
    <span ref={marker} className="marker" data-variant={animation.variant}>
      {animation.text && <code>{animation.text}</code>}
    </span>
  );
});

/** Animates a marker for each event type and dependency that a new sample has counted. */
export function Markers(): ReactNode {
  const { samples, health } = useLive();
  const [animations, setAnimations] = useState<MarkerAnimation[]>([]);
  const shownToMs = useRef(health.atMs);
  const queueEndsAtMs = useRef(0);
  const remove = useCallback(
    (id: string) => setAnimations((all) => all.filter((other) => other.id !== id)),
    [],
  );

  useEffect(() => {
    const newSamples = samples.filter(
      ({ toMs }) => toMs > Math.max(shownToMs.current, health.atMs - MAX_SAMPLE_AGE_MS),
    );
    shownToMs.current = health.atMs;
    const recentOrderCount = samples
      .slice(-6)
      .reduce((sum, { counts }) => sum + (counts['emitted:order.placed'] ?? 0), 0);
    const isSingleSaga = recentOrderCount <= 1;
    const added = newSamples.flatMap((sample) => {
      // A saga can span two samples. `waitMs` keeps its later events from being animated before the earlier.
      const nowMs = performance.now();
      const waitMs = isSingleSaga ? Math.min(MAX_WAIT_MS, Math.max(0, queueEndsAtMs.current - nowMs)) : 0;
      return createAnimations(sample, health, isSingleSaga).map((animation) => {
        const delayMs = animation.delayMs + waitMs;
        queueEndsAtMs.current = Math.max(queueEndsAtMs.current, nowMs + delayMs + ANIMATION_MS / 2);
        return { ...animation, delayMs };
      });
    });
    if (added.length > 0) setAnimations((all) => [...all, ...added].slice(-MAX_ANIMATIONS));
  }, [samples, health]);

  return (
    <div className="markers" aria-hidden>
      {animations.map((animation) => (
        <Marker key={animation.id} animation={animation} onFinish={remove} />
      ))}
    </div>
  );
}
