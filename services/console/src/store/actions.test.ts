import { mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { operatorActionSchema } from '@backstitch/operator-api';
import { expect, it } from 'vitest';
import { openActionLog } from './actions.ts';

it('keeps the order of arrival through updates and a restart, and stores no order id', () => {
  using directory = mkdtempDisposableSync(join(tmpdir(), 'actions-'));
  const log = openActionLog(directory.path);
  const texts = { source: '', summary: '', result: '', action: '' };
  log.saveAction({ ...texts, id: 'a', outcome: 'running', orderId: 'secret' });
  log.saveAction({ ...texts, id: 'b', outcome: 'running' });
  log.saveAction({ ...texts, id: 'a', outcome: 'succeeded', orderId: 'secret' });
  expect(log.listActions()).toMatchObject([{ id: 'b' }, { id: 'a', orderId: 'secret' }]);
  expect(readFileSync(join(directory.path, 'actions.jsonl'), 'utf8')).not.toContain('secret');
  expect(openActionLog(directory.path).listActions()).toMatchObject([
    { id: 'b', outcome: 'unknown' },
    { id: 'a', outcome: 'succeeded' },
  ]);
});

it('reads the lines of an earlier release, and drops a truncated one', () => {
  using directory = mkdtempDisposableSync(join(tmpdir(), 'actions-'));
  const line = JSON.stringify({ atMs: 1, source: 'curl', action: 'DELETE /faults', status: 200 });
  writeFileSync(join(directory.path, 'actions.jsonl'), `${line}\n${line}\n{"atMs`);
  const actions = operatorActionSchema.array().parse(openActionLog(directory.path).listActions());
  expect(actions).toMatchObject([{ summary: 'DELETE /faults' }, { summary: 'DELETE /faults' }]);
});

it('stores no e-mail address, and removes those of an earlier release from the file', () => {
  using directory = mkdtempDisposableSync(join(tmpdir(), 'actions-'));
  const file = join(directory.path, 'actions.jsonl');
  const action = 'POST /orders/ada%40example.com/cancel {"email":"ADA@example.com"}';
  const stored = { atMs: 1, source: 'curl ada@example.com', action, status: 400 };
  writeFileSync(file, `${JSON.stringify(stored)}\n`);
  const log = openActionLog(directory.path);
  log.saveAction({ ...stored, id: 'a', summary: action, outcome: 'refused', result: 'not ada@example.com' });
  expect(log.listActions().map(({ source }) => source)).toEqual(['curl [e-mail]', 'curl [e-mail]']);
  expect(readFileSync(file, 'utf8') + JSON.stringify(log.listActions())).not.toMatch(/ada|example/i);
});
