import { z } from 'zod';
import { type Coordination, coordinationModes } from './definition.ts';

/**
 * The definition's version and the coordination mode under which one saga runs. Each of its rows and messages has these
 * fields, unless they have their defaults: version 1 and choreography.
 */
export interface SagaVariant {
  sagaVersion?: number | null;
  coordination?: Coordination | null;
}

/** Validates the fields of a `SagaVariant` in a message, and drops all others. */
export const sagaVariantSchema = z.object({
  sagaVersion: z.int().min(1).nullish(),
  coordination: z.enum(coordinationModes).nullish(),
});

/** Returns the fields of `source` that differ from their defaults, or undefined if none does. */
export function pickVariant(source: SagaVariant | undefined): SagaVariant | undefined {
  const sagaVersion = source?.sagaVersion ?? 1;
  const isOrchestrated = source?.coordination === 'orchestration';
  if (sagaVersion === 1 && !isOrchestrated) return undefined;
  return {
    ...(sagaVersion > 1 && { sagaVersion }),
    ...(isOrchestrated && { coordination: 'orchestration' }),
  };
}
