import { z } from 'zod';

/** The schema of one entry in a saga's history. It is stored with the state, in the same write. */
export const historyEntrySchema = z.object({
  atMs: z.int().nonnegative(),
  /** The cause: an event's type, a request, a timeout or the result of a call. */
  on: z.string(),
  /** The new status, if it changed. */
  to: z.string().optional(),
  emits: z.array(z.string()).optional(),
  /**
   * `duplicate`: dropped by the inbox, or a repeated key. `ignored`: the input had no effect in this state.
   * `unknown`: a call failed, and may have taken effect. `blocked`: a call was blocked by the breaker or bulkhead.
   * `refused`: a call was permanently refused. `repeated`: a request or its answer was sent again.
   */
  note: z.enum(['duplicate', 'ignored', 'unknown', 'blocked', 'refused', 'repeated']).optional(),
  detail: z.string().optional(),
  /** How long the outbound call took. */
  callMs: z.number().optional(),
  /** The number of merged repeats. `atMs` is the time of the first, and `lastAtMs` of the latest. */
  times: z.int().optional(),
  lastAtMs: z.int().nonnegative().optional(),
});
/** One entry in a saga's history. */
export type HistoryEntry = z.infer<typeof historyEntrySchema>;

/** The schema of the response to `GET /history/:id`. `status` is null if the participant has no row for the saga. */
export const historySchema = z.object({ status: z.string().nullable(), steps: z.array(historyEntrySchema) });
/** The status and history of one saga at one participant. */
export type History = z.infer<typeof historySchema>;
