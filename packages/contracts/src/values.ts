import { z } from 'zod';

export const limits = {
  bodyBytes: 64 * 1024,
  linesPerOrder: 100,
  unitsPerLine: 10_000,
  centsPerUnit: 100_000_000,
  waitSeconds: 30,
} as const;

/** The fields whose values no service may log. */
export const redactedLogFields = ['paymentToken', 'paymentMethod'];

/** PostgreSQL stores neither a NUL nor half of a surrogate pair. */
const PRINTABLE_PATTERN = /^[^\p{Cc}\p{Cs}]*$/u;

export function createTextSchema(maxLength: number): z.ZodString {
  return z
    .string()
    .trim()
    .min(1, 'must not be empty')
    .max(maxLength, `must have at most ${maxLength} characters`)
    .regex(PRINTABLE_PATTERN, 'must not hold control characters');
}

/** Returns the schema of an integer from `min` to `max`. It also accepts a string of digits with an optional minus sign, as in a query string. */
export function createIntegerSchema(min: number, max: number): z.ZodType<number> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.preprocess(
    (value) => (typeof value === 'string' && /^\s*-?\d+\s*$/.test(value) ? Number(value) : value),
    z.int(error).min(min, error).max(max, error),
  );
}

/** The length is checked after the conversion to upper case, which can increase it: ß becomes SS. */
export const skuSchema = z.string().toUpperCase().pipe(createTextSchema(64));
export const orderIdSchema = z.string().trim().toLowerCase().pipe(z.uuid('must be an order id (a UUID)'));
export const centsSchema = z.int().nonnegative();
export const epochMsSchema = z.int().nonnegative();
export const countSchema = z.int().nonnegative();

/** The `atext` of RFC 5322, with the letters, marks, digits and joiners of every script, and emoji (RFC 6531). */
const ATOM =
  /^[\p{L}\p{M}\p{N}\p{Join_Control}\p{Extended_Pictographic}\p{Emoji_Presentation}·・!#$%&'*+/=?^_`{|}~-]+$/u;
const DOMAIN_LABEL =
  /^(?!-)[\p{L}\p{M}\p{N}\p{Join_Control}\p{Extended_Pictographic}\p{Emoji_Presentation}·・-]{1,63}(?<!-)$/u;

/** Returns why `address` is not a mailbox of the form `name@example.com`, or undefined if it is one. */
function findEmailError(address: string): string | undefined {
  if (/^mailto:/i.test(address)) return 'remove "mailto:"';
  if (/<.*>/.test(address)) return 'remove the angle brackets and any name before them';
  const [localPart, domain, ...otherParts] = address.split('@');
  if (!localPart || !domain || otherParts.length > 0)
    return 'it needs exactly one "@", with text on both sides';

  const atoms = localPart.split('.');
  const labels = domain.split('.');
  if (atoms.includes('') || labels.includes(''))
    return 'it has a dot at the start or end of a part, or two in a row';
  const invalidCharacter = [...atoms, ...labels]
    .flatMap((part) => (ATOM.test(part) ? [] : [...part]))
    .find((character) => !ATOM.test(character));
  if (invalidCharacter !== undefined) {
    const codePoint = invalidCharacter.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
    return `it cannot contain ${JSON.stringify(invalidCharacter)} (U+${codePoint})`;
  }
  if (localPart.length > 64) return 'the part before "@" has more than 64 characters';
  if (labels.length < 2 || !labels.every((label) => DOMAIN_LABEL.test(label)) || /\.\d+$/.test(domain))
    return 'the part after "@" is not a domain name such as example.com';
  return undefined;
}

export const emailSchema = createTextSchema(254)
  .superRefine(
    (address, context) => {
      const error = findEmailError(address);
      if (error !== undefined) context.addIssue(`must be an e-mail address: ${error}`);
    },
    { when: ({ issues }) => issues.length === 0 },
  )
  .meta({ format: 'idn-email' });

/** The header is a structured-field string, which most clients send without its quotes. */
export const idempotencyKeySchema = z
  .string('is required: send a value that is new for each new request, and the same for a retry')
  .overwrite((key) => key.replace(/^"(.*)"$/, (_, quoted: string) => quoted.replace(/\\(["\\])/g, '$1')))
  .pipe(
    z
      .string()
      .trim()
      .regex(/^[ -~]{1,255}$/, 'must have 1 to 255 printable ASCII characters'),
  );

export const lineSchema = z.object({ sku: skuSchema, quantity: z.int().min(1).max(limits.unitsPerLine) });
export type Line = z.infer<typeof lineSchema>;

export const pricedLineSchema = lineSchema.extend({ unitPriceCents: centsSchema });
export type PricedLine = z.infer<typeof pricedLineSchema>;

export const cancelReasonSchema = z.enum([
  'out_of_stock',
  'unknown_product',
  'price_changed',
  'payment_declined',
  'deadline_exceeded',
  'customer_request',
]);
export type CancelReason = z.infer<typeof cancelReasonSchema>;

/** RFC 9457. */
export const problemSchema = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  detail: z.string(),
  errors: z.array(z.object({ field: z.string(), detail: z.string() })).optional(),
});
export type ProblemBody = z.infer<typeof problemSchema>;
