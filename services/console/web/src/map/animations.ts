import { dependencyNames, type Health, type Sample } from '@backstitch/operator-api';
import { findService } from '../health/component-state.ts';
import { CALL_EDGES, type Edge, getReadEdge, getWriteEdge } from './geometry.ts';
import { isCommand, MESSAGES } from './order-topology.ts';
import type { MessageVariant } from './topology.ts';

/** The movement of one marker along `edge`. It represents all events of one type in a sample. */
export interface MarkerAnimation {
  id: string;
  edge: Edge;
  variant: MessageVariant | 'call';
  text?: string;
  delayMs: number;
}

export const ANIMATION_MS = 600;

/** Returns whether `reader` either consumed input in the sample or has no lag. */
function hasConsumed(reader: string, { counts }: Sample, health: Health): boolean {
  const service = findService(health, reader);
  return (service?.health === 'OK' && service.lag === 0) || `inputs:${reader}` in counts;
}

/**
 * Returns the animations for `sample`. With `isSingleSaga`, the events are labeled and animated one after
 * another, because a saga completes too fast to follow.
 */
export function createAnimations(sample: Sample, health: Health, isSingleSaga: boolean): MarkerAnimation[] {
  const emitted = MESSAGES.filter(({ type }) => `emitted:${type}` in sample.counts);
  // In an orchestrated saga, only Order acts on events.
  const isOrchestrated = isSingleSaga && emitted.some(({ type }) => isCommand(type));
  const events = emitted.flatMap(({ type, writer, variant, readers }, index) => {
    const delayMs = index * (isSingleSaga ? ANIMATION_MS * 1.5 : 70);
    const reads = readers
      .filter((reader) => !isOrchestrated || isCommand(type) || reader === 'order')
      .filter((reader) => hasConsumed(reader, sample, health))
      .map((reader) => ({ edge: getReadEdge(writer, reader), variant, delayMs: delayMs + ANIMATION_MS }));
    return [
      { edge: getWriteEdge(writer), variant, text: isSingleSaga ? type : undefined, delayMs },
      ...reads,
    ];
  });
  const calls = dependencyNames
    .filter((name) => `calls:${name}` in sample.counts)
    .map((name) => ({ edge: CALL_EDGES[name], variant: 'call' as const, delayMs: 0 }));
  return [...events, ...calls].map((animation, index) => ({ ...animation, id: `${sample.toMs}-${index}` }));
}
