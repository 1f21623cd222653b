import { currencySchema } from '@backstitch/contracts';
import { z } from 'zod';
import { isKnownPaymentMethod } from './intent.ts';
import { RequestRejection } from './wire-format.ts';

/** PostgreSQL cannot store a NUL. */
const textSchema = z
  .string()
  .max(500)
  .regex(/^[^\0]*$/);
const metadataSchema = z.record(textSchema, textSchema).default({});
const secondsSchema = z.coerce.number().int().nonnegative().max(1e12).optional();
const pageFields = {
  limit: z.coerce.number().int().min(1).max(100).default(10),
  starting_after: textSchema.optional(),
};

/** The parameters that the simulator supports. It rejects any other, as Stripe rejects an unknown one. */
export const parameterSchemas = {
  none: z.strictObject({}),
  createIntent: z.strictObject({
    amount: z.coerce.number().int().nonnegative(),
    currency: currencySchema.unwrap(),
    payment_method: textSchema.optional(),
    description: textSchema.optional(),
    metadata: metadataSchema,
    automatic_payment_methods: z
      .strictObject({ enabled: z.stringbool(), allow_redirects: z.enum(['always', 'never']).optional() })
      .optional(),
  }),
  confirmIntent: z.strictObject({ payment_method: textSchema.optional() }),
  cancelIntent: z.strictObject({ cancellation_reason: textSchema.optional() }),
  listIntents: z.strictObject({
    ...pageFields,
    'created[gte]': secondsSchema,
    'created[lte]': secondsSchema,
    'expand[0]': z.enum(['data.latest_charge', 'data.latest_charge.refunds']).optional(),
  }),
  createRefund: z.strictObject({ payment_intent: textSchema, metadata: metadataSchema }),
  listRefunds: z.strictObject({ ...pageFields, payment_intent: textSchema }),
  listEvents: z.strictObject({ ...pageFields, type: z.literal('refund.failed') }),
};

/** Returns `parameters` parsed by `schema`, or throws Stripe's error for the first invalid one. */
export function parseParameters<Schema extends z.ZodType>(
  schema: Schema,
  parameters: unknown,
): z.output<Schema> {
  const parsed = schema.safeParse(parameters ?? {});
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  if (issue?.code === 'unrecognized_keys') {
    const [param] = issue.keys;
    throw new RequestRejection(400, `Received unknown parameter: ${param}`, {
      code: 'parameter_unknown',
      param,
    });
  }
  const param = issue?.path.join('.');
  throw new RequestRejection(400, `Invalid ${param}: ${issue?.message}`, { param });
}

export function checkPaymentMethod(paymentMethod: string | undefined): void {
  if (paymentMethod === undefined || isKnownPaymentMethod(paymentMethod)) return;
  throw new RequestRejection(400, `No such PaymentMethod: '${paymentMethod}'`, {
    code: 'resource_missing',
    param: 'payment_method',
  });
}

/** Stripe's minimum depends on the currency. The simulator applies that of the US dollar to all. */
export function checkAmount(amount: number): void {
  if (amount >= 50 && amount <= 99_999_999) return;
  const code = amount < 50 ? 'amount_too_small' : 'amount_too_large';
  throw new RequestRejection(400, 'Amount must be from 50 to 99999999 of the smallest currency unit.', {
    code,
    param: 'amount',
  });
}
