import { participantNames } from '@backstitch/contracts';
import { z } from 'zod';

export const serviceNames = [...participantNames, 'providers'] as const;
export type ServiceName = (typeof serviceNames)[number];

export const componentNames = [...serviceNames, 'console', 'kafka', 'postgres'] as const;
export const componentNameSchema = z.string().trim().toLowerCase().pipe(z.enum(componentNames));
export type ComponentName = (typeof componentNames)[number];

/** One process under a supervisor. */
export const processStatusSchema = z.object({
  name: z.enum(componentNames),
  replica: z.int(),
  /** `killed` follows a kill request, and `restarting` follows a crash. */
  state: z.enum(['running', 'restarting', 'killed']),
  pid: z.int().nullable(),
  /** How many times the process has exited since the supervisor started. */
  deaths: z.int(),
  /** When a killed process restarts automatically. Null if it waits for a start request. */
  downUntilMs: z.int().nullable(),
});
export type ProcessStatus = z.infer<typeof processStatusSchema>;

/** The response to `GET /parts`, and to a kill or start request. */
export const processListSchema = z.object({ parts: z.array(processStatusSchema) });
export type ProcessList = z.infer<typeof processListSchema>;

/** Without `replica`, the request applies to all replicas. */
export const startRequestSchema = z.strictObject({ replica: z.int().nonnegative().optional() });
export const killRequestSchema = startRequestSchema.extend({
  seconds: z.number().positive().max(86_400).optional(),
});
export type KillRequest = z.infer<typeof killRequestSchema>;
