import type { SagaMessage } from '@backstitch/saga/definition';
import { type SagaVariant, sagaVariantSchema } from '@backstitch/saga/variant';
import { z } from 'zod';
import { commandSchemas, eventSchemas } from './events.ts';
import { centsSchema, epochMsSchema, lineSchema, orderIdSchema } from './values.ts';

const messageSchemas = { ...eventSchemas, ...commandSchemas };
type Message<Type> = SagaMessage<typeof messageSchemas, Type> & SagaVariant;

/** Returns the schema of an event or command of one of `types`, in the form that a decider takes: its data and its `type`. */
export function createMessageSchema<Type extends keyof typeof messageSchemas>(
  ...types: Type[]
): z.ZodType<Message<Type>> {
  const schemas = types.map((type) =>
    z.object({ ...messageSchemas[type].shape, ...sagaVariantSchema.shape, type: z.literal(type) }),
  );
  return z.union(schemas) as z.ZodType as z.ZodType<Message<Type>>;
}

/** Returns the schema of a `restore` input whose event matches one of `schemas`. */
export function createRestoreSchema<const Schemas extends readonly z.ZodType[]>(
  ...schemas: Schemas
): z.ZodObject<{
  type: z.ZodLiteral<'restore'>;
  event: z.ZodUnion<Schemas>;
  occurredAtMs: typeof epochMsSchema;
}> {
  return z.object({ type: z.literal('restore'), event: z.union(schemas), occurredAtMs: epochMsSchema });
}

const orderId = orderIdSchema;
/** The lines come from another service's record, which may lack their prices or be empty. */
const items = z.array(lineSchema.extend({ unitPriceCents: centsSchema.optional() }));

/** `POST /corrections` on a service's operator port: the inputs of its decider that a reconciliation may submit. */
export const correctionSchemas = {
  order: z.union([
    createRestoreSchema(
      z.object({
        ...eventSchemas['order.placed'].shape,
        ...sagaVariantSchema.shape,
        type: z.literal('order.placed'),
        items,
      }),
      createMessageSchema('order.approved', 'order.completed', 'order.cancel_requested', 'order.canceled'),
    ),
    createMessageSchema('payment.captured', 'stock.committed'),
    z.object({ type: z.literal('operator.retry'), orderId }),
  ]),
  product: z.union([
    createRestoreSchema(
      z.object({ ...sagaVariantSchema.shape, type: z.literal('stock.reserved'), orderId, items }),
      createMessageSchema('stock.rejected', 'stock.committed', 'stock.released'),
    ),
    createMessageSchema('stock.commit', 'stock.release'),
  ]),
  payment: z.union([
    createRestoreSchema(createMessageSchema('payment.captured', 'payment.declined', 'payment.reversed')),
    createMessageSchema('payment.reverse'),
    z.object({ type: z.literal('ledger.charged'), orderId }),
  ]),
};
export type CorrectionInput = z.infer<(typeof correctionSchemas)[keyof typeof correctionSchemas]>;
