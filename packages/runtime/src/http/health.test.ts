import { expect, it } from 'vitest';
import { createHealthRouter } from './health.ts';

function getReadiness(checks, reason, query = {}) {
  const { promise, resolve, reject } = Promise.withResolvers();
  const response = {
    setHeader: () => {},
    end: (body) => resolve({ status: response.statusCode, ...JSON.parse(body) }),
  };
  const router = createHealthRouter(
    async () => checks,
    () => reason,
  );
  router({ method: 'GET', url: '/readyz', query }, response, reject);
  return promise;
}

it.each([
  [{ kafka: true }, 'Unused.', { status: 200, ready: true }],
  [{ kafka: false }, 'No broker answers.', { status: 503, ready: false, reason: 'No broker answers.' }],
  [
    { database: true, kafka: false },
    undefined,
    { status: 503, ready: false, reason: 'These readiness checks fail: kafka.' },
  ],
])('answers /readyz for the checks %o and the reason %s', async (checks, reason, expected) => {
  expect(await getReadiness(checks, reason)).toEqual({ checks, ...expected });
});

it.each([
  ['kafka', true, { status: 200, ready: true }],
  ['kafka', false, { status: 503, ready: false, reason: 'These readiness checks fail: database.' }],
  [['kafka', 'database'], false, { status: 200, ready: true }],
  ['kaf', true, { status: 503, ready: false, reason: 'These readiness checks fail: kafka.' }],
])(
  'answers /readyz?exclude=%s while Kafka is down and the database check is %s',
  async (exclude, database, expected) => {
    const checks = { database, kafka: false };
    expect(await getReadiness(checks, undefined, { exclude })).toEqual({ checks, ...expected });
  },
);
