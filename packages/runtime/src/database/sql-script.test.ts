import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { canRunInTransaction, splitStatements } from './sql-script.ts';

const text = fc.string({ unit: fc.constantFrom(...`;'"\\$()-/* \nae🫖`) });
const comment = fc.oneof(
  text.map((value) => `--${value.replaceAll('\n', '')}\n`),
  text.map((value) => `/* ${value.replace(/[/*]/g, '')} /* ; */ ; */`),
);
const expression = fc.oneof(
  text.map((value) => `'${value.replaceAll("'", "''")}'`),
  text.map((value) => `E'${value.replace(/['\\]/g, '\\$&')}'`),
  text.map((value) => `"${value.replaceAll('"', '""')}"`),
  text.map((value) => `$body$${value}$body$`),
  fc.constantFrom('$$;$$', '(a; b)', 'name$x$', "date'\\'"),
  comment,
);
const statement = fc.array(expression).map((parts) => `SELECT ${parts.join(' ')}`);

it('returns the statements that a script was joined from, whatever their quotes and comments contain', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(comment, statement)), fc.boolean(), (entries, isTerminated) => {
      const script = entries.map((entry) => entry.join('')).join(';\n') + (isTerminated ? '; -- end' : '');
      expect(splitStatements(script)).toEqual(entries.map(([, expected]) => expected));
    }),
    { seed: 1, numRuns: 300 },
  );
});

it.each([
  ['create unique index\n concurrently a ON t (a)', false],
  ['DROP INDEX CONCURRENTLY a', false],
  ['REINDEX (VERBOSE) TABLE CONCURRENTLY t', false],
  ['ALTER TABLE t DETACH PARTITION p CONCURRENTLY', false],
  ['VACUUM t', false],
  ['BEGIN', false],
  ['CREATE INDEX a ON t (a)', true],
  ["INSERT INTO t VALUES ('CREATE INDEX CONCURRENTLY')", true],
  ['REFRESH MATERIALIZED VIEW CONCURRENTLY v', true],
])('canRunInTransaction(%j) is %s', (statement, expected) => {
  expect(canRunInTransaction(statement)).toBe(expected);
});
