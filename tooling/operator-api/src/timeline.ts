import {
  centsSchema,
  ledgerEntrySchema,
  operatorOrderViewSchema,
  participantNameSchema,
} from '@backstitch/contracts';
import { historyEntrySchema } from '@backstitch/saga/history-entry';
import { z } from 'zod';

export const stepKindSchema = z.enum(['compensatable', 'pivot', 'retriable', 'compensation']);
export type StepKind = z.infer<typeof stepKindSchema>;

export const timelineStepSchema = historyEntrySchema.extend({
  service: participantNameSchema,
  /** Null for a step that neither advanced the saga nor undid anything, such as a refusal or a duplicate. */
  kind: stepKindSchema.nullable(),
  /** The participant refused the order in this step. */
  refusal: z.literal(true).optional(),
  /** `on` is a command from the orchestrator. */
  isCommand: z.literal(true).optional(),
  /** The time since the step that caused this one. */
  durationMs: z.number().nullable(),
  /** The index in `steps` of the step that caused this one. */
  causedBy: z.int().nullable(),
  summary: z.string(),
});
export type TimelineStep = z.infer<typeof timelineStepSchema>;

export const timelineSchema = z.object({
  /** Null while Order is unreachable. */
  order: operatorOrderViewSchema.nullable(),
  steps: z.array(timelineStepSchema),
  ledger: ledgerEntrySchema.nullable(),
  /** The time from the request to the first final status. A later refund does not extend it. */
  tookMs: z.number().nullable(),
  /** A sentence that says what keeps an unfinished order from advancing. Null if no obstacle is known. */
  obstacle: z.string().nullable(),
  /** The money that the gateway holds for an order that is not COMPLETED. Null if the ledger or Order is unreachable. */
  heldCents: centsSchema.nullable(),
  /** The unreachable services, whose steps are missing. */
  unreachable: z.array(z.string()),
});
export type Timeline = z.infer<typeof timelineSchema>;
