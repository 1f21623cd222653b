import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';

it('passes the unit tests of the objectives and their alerts', async () => {
  const options = { cwd: import.meta.dirname };
  const { stdout } = await promisify(execFile)('promtool', ['test', 'rules', 'objectives.test.yml'], options);
  expect(stdout).toContain('SUCCESS');
});
