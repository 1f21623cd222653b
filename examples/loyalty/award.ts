import type { Batch, CloudEvent } from '@backstitch/messaging';
import { z } from 'zod';
import type { Prisma } from './generated/client.ts';

const CENTS_PER_POINT = 100;
const completionSchema = z.object({ orderId: z.uuid(), totalCents: z.int().nonnegative() });
type Completion = z.infer<typeof completionSchema>;

export function readCompletion(event: CloudEvent): Completion | undefined {
  return event.type === 'order.completed' ? completionSchema.parse(event.data()) : undefined;
}

export async function awardPoints(tx: Prisma.TransactionClient, batch: Batch<Completion>): Promise<number[]> {
  const awards = batch.deliveries.map(({ input }) => ({
    orderId: input.orderId,
    points: Math.floor(input.totalCents / CENTS_PER_POINT),
  }));
  await tx.award.createMany({ data: awards });
  for (const award of awards) {
    batch.publish({ topic: 'loyalty', key: award.orderId, type: 'points.awarded', data: award });
  }
  return awards.map(({ points }) => points);
}
