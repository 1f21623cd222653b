import { expect, it, vi } from 'vitest';
import { adaptTransaction, toSqlExecutor } from './driver.ts';

it('returns a SqlClient unchanged', () => {
  const client = { query: vi.fn(), execute: vi.fn(), executeText: vi.fn() };
  expect(toSqlExecutor(client)).toBe(client);
});

it("adapts a transaction with Prisma's raw methods, keeps its pipeline, and also passes the original", async () => {
  const original = {
    $queryRaw: async (_, ...values) => values,
    $executeRaw: async (_, value) => value,
    $executeRawUnsafe: async (text, value) => text.length + value,
    pipeline: { enqueue: vi.fn() },
  };
  const [sql, tx] = await adaptTransaction((work) => work(original))(async (...args) => args);
  expect(tx).toBe(original);
  expect(sql.pipeline).toBe(original.pipeline);
  expect(await sql.query`SELECT ${1}, ${2}`).toEqual([1, 2]);
  expect(await sql.execute`SELECT ${3}`).toBe(3);
  expect(await sql.executeText('SELECT $1', 1)).toBe(10);
});
