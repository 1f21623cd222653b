import { epochMsSchema } from '@backstitch/contracts';
import { z } from 'zod';
import { timelineStepSchema } from './timeline.ts';

/** The only SKU that scenarios order. They assert on its stock, so generated traffic must not order it. */
export const SCENARIO_SKU = 'THIMBLE';

export const scenarioSchema = z.object({
  name: z.string(),
  title: z.string(),
  /** Describes the injected fault. Null if there is none, so that the scenario also runs with FAULTS=off. */
  breaks: z.string().nullable(),
  expects: z.string(),
  /** Whether the scenario disables a safeguard, shows the violations, and repairs them. */
  sabotage: z.boolean(),
});
export type ScenarioInfo = z.infer<typeof scenarioSchema>;

export const scenarioListSchema = z.object({
  items: z.array(scenarioSchema),
  /** The scenario that is running or cleaning up. Meanwhile, a request to run another gets 409. */
  running: z.string().nullable(),
  faultsEnabled: z.boolean(),
});
export type ScenarioList = z.infer<typeof scenarioListSchema>;

const baseLineSchema = z.object({ atMs: epochMsSchema, text: z.string() });

/**
 * `refused`: a precondition was unmet, so nothing was run. `interrupted`: someone else ended one of the scenario's
 * faults. `stopped`: the run was canceled.
 */
const scenarioOutcomeSchema = z.enum(['passed', 'failed', 'refused', 'interrupted', 'stopped']);
export type ScenarioOutcome = z.infer<typeof scenarioOutcomeSchema>;

/** One line of the response to `POST /api/scenarios/{name}/run`, from `started` to `ended`. */
export const scenarioLineSchema = z.discriminatedUnion('type', [
  baseLineSchema.extend({ type: z.literal('started'), scenario: scenarioSchema }),
  baseLineSchema.extend({ type: z.enum(['note', 'broke', 'healed']) }),
  baseLineSchema.extend({ type: z.literal('placed'), orderId: z.uuid() }),
  /** A retried step is sent again with a higher `times`. */
  baseLineSchema.extend({ type: z.literal('step'), orderId: z.uuid(), step: timelineStepSchema }),
  baseLineSchema.extend({ type: z.literal('check'), passed: z.boolean() }),
  /** Sent after the cleanup. If `passed` is false, `text` is the cause. The console adds `outcome`. */
  baseLineSchema.extend({
    type: z.literal('ended'),
    passed: z.boolean(),
    outcome: scenarioOutcomeSchema.optional(),
    durationMs: z.number(),
  }),
]);
export type ScenarioLine = z.infer<typeof scenarioLineSchema>;

/** One run of a scenario. It is over once its last line has the type `ended`. */
export const scenarioRunSchema = z.object({
  id: z.string(),
  scenario: scenarioSchema,
  lines: z.array(scenarioLineSchema),
});
export type ScenarioRun = z.infer<typeof scenarioRunSchema>;
