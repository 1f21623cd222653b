import { expect, it } from 'vitest';
import { runStatementsInOrder } from './sql-client.ts';

it.each([
  [undefined, ['lock', 'locked', 'read']],
  [{}, ['lock', 'read', 'locked']],
])('starts a step before the previous one resolves only with a pipeline (%j)', async (pipeline, expected) => {
  const calls = [];
  async function acquireLock() {
    await calls.push('lock');
    calls.push('locked');
  }
  await runStatementsInOrder({ pipeline }, acquireLock, async () => calls.push('read'));
  expect(calls).toEqual(expected);
});
