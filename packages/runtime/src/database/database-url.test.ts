import { expect, it } from 'vitest';
import { databaseUrlSchema } from './database-url.ts';

const parseWithParameters = (parameters) =>
  databaseUrlSchema.safeParse(`postgresql://127.0.0.1/order?${parameters}`);

it.each([
  ['schema=shop', 'schema=shop is not supported'],
  ['schema=public&schema=shop', 'schema=shop is not supported'],
  ['query_timeout=1', 'query_timeout is not supported'],
  ['pool_mode=statement', 'pool_mode must be session or transaction'],
])('refuses %s, and names the parameter', (parameters, cause) => {
  expect(parseWithParameters(parameters).error?.message).toContain(cause);
});

it("accepts the parameters that Prisma's templates add", () => {
  expect(parseWithParameters('schema=public&pgbouncer=true').success).toBe(true);
});
