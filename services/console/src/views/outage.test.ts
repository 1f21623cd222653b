import { expect, it } from 'vitest';
import { describeOutage, getAuditStaleCause } from './outage.ts';

const createReplica = (checks = {}) => ({
  reachable: true,
  status: { checks: { database: true, ...checks } },
});
const hungReplica = { reachable: false, failure: 'timeout', status: null };

it.each([
  [[createReplica()], 'running', null],
  [[hungReplica], 'running', 'Payment does not answer in time: it is hung, overloaded or cut off.'],
  [[{ ...hungReplica, failure: 'refused' }], 'killed', 'Payment was killed.'],
  [[{ ...hungReplica, failure: 'refused' }], 'restarting', 'Payment has crashed, and is restarting.'],
  [
    [createReplica(), createReplica({ database: false })],
    'running',
    'A replica of Payment cannot reach its database.',
  ],
])('names the cause of an outage (%#)', (replicas, state, expected) => {
  const processes = [
    { name: 'order', state: 'killed' },
    { name: 'payment', state },
  ];
  expect(describeOutage('payment', replicas, processes)).toBe(expected);
});

it('marks the audit as stale only while no replica of a service can export its rows', () => {
  const getCause = (...replicas) =>
    getAuditStaleCause({ latest: null, error: null }, { services: [{ replicas, cause: 'Cause.' }] });
  expect(getCause(hungReplica)).toBe('Cause.');
  expect(getCause(createReplica({ database: false }))).toBe('Cause.');
  expect(getCause(hungReplica, createReplica({ kafka: false }))).toBeNull();
});
