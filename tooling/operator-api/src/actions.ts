import { epochMsSchema } from '@backstitch/contracts';
import { z } from 'zod';

export const operatorActionSchema = z.object({
  id: z.string(),
  /** When the request arrived. */
  atMs: epochMsSchema,
  /** The client's IP address and `User-Agent`. */
  source: z.string(),
  /** What was done, and to what. */
  summary: z.string(),
  /** The order that the action applies to. The log's file has only the end of an id, so a restart drops this field. */
  orderId: z.string().optional(),
  /** `unknown` means that no reply came from the service, so the action may or may not have taken effect. */
  outcome: z.enum(['running', 'succeeded', 'refused', 'failed', 'unknown']),
  /** The effect, or the cause of the refusal or failure. */
  result: z.string(),
  /** The HTTP method, path and body. */
  action: z.string(),
  /** The status of the HTTP response. It is 0 while there is none. */
  status: z.int(),
});
export type OperatorAction = z.infer<typeof operatorActionSchema>;

/** `items` is sorted by the arrival of the requests, newest first. */
export const operatorActionListSchema = z.object({ items: z.array(operatorActionSchema) });
