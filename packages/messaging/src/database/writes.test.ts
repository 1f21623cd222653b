import { expect, it, vi } from 'vitest';
import { executeCombinedWrites } from './writes.ts';

it('renumbers the placeholders of each write, including one that occurs twice', async () => {
  const tx = { executeText: vi.fn() };
  await executeCombinedWrites(tx, [
    { text: 'DELETE FROM a WHERE x IN ($2, $1)', values: ['$1', 'b'] },
    { text: 'UPDATE b SET y = $1 WHERE z = $1', values: ['c'] },
  ]);
  expect(tx.executeText).toHaveBeenCalledExactlyOnceWith(
    'WITH write_0 AS (DELETE FROM a WHERE x IN ($2, $1)), write_1 AS (UPDATE b SET y = $3 WHERE z = $3) SELECT',
    '$1',
    'b',
    'c',
  );
});
