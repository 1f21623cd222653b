import type { Job, JobOutcome } from '@backstitch/messaging';
import { createFailureOutcome, type JobContext } from '@backstitch/saga';
import { z } from 'zod';
import type { SendMail } from './clients/mailer.ts';
import type { Order, OrderInput } from './domain/order.ts';

export const mailPayloadSchema = z.object({
  to: z.string(),
  totalCents: z.int(),
  /** Absent from a job that an earlier release stored. */
  items: z
    .array(z.object({ sku: z.string(), quantity: z.int(), unitPriceCents: z.int().nullish() }))
    .optional(),
});

/** Sends the confirmation. The simulated mailer deduplicates a repeated attempt, and an SMTP server may deliver it again. */
export async function runMail(
  { key: orderId, payload, failures }: Job & { payload: z.infer<typeof mailPayloadSchema> },
  { client: sendMail }: JobContext<Order, OrderInput, SendMail>,
): Promise<JobOutcome<OrderInput>> {
  const result = await sendMail({ ...payload, orderId }, failures > 0);
  if (!result.ok) return createFailureOutcome('mailer', { orderId }, result);
  const { outcome, transport, detail } = result.value;
  const historyMetadata = { callMs: Math.round(result.durationMs), detail };
  return { input: { type: `mailer.${outcome}`, orderId, transport, historyMetadata } };
}
