import { consoleOperations } from '@backstitch/operator-api/specs/console-openapi';
import { expect, it } from 'vitest';
import { describeActionRequest, describeActionResponse } from './actions.ts';

const recordedRoutes = Object.keys(consoleOperations).filter((route) => !/^GET |^POST \/orders$/.test(route));

it.each(recordedRoutes)('describes %s in words', (route) => {
  const [method, path] = route.replace(/\{\w+\}/, 'x').split(' ');
  const summary = describeActionRequest({ method, path, body: consoleOperations[route].example ?? {} });
  expect(summary).not.toMatch(/\/|undefined/);
});

it('shows a request as it is if a field cannot be formatted', () => {
  expect(describeActionRequest({ method: 'POST', path: '/faults', body: { orderId: 1 } })).toBe(
    'POST /faults',
  );
});

it('does not report a replayed restock as a second one', () => {
  const request = { method: 'POST', path: '/products/mug/restocks', body: { quantity: 10 } };
  const getResult = (isReplayed) =>
    describeActionResponse(request, { status: 200, body: { available: 10 }, isReplayed }, 'usd').result;
  expect([getResult(false), getResult(true)]).toEqual([
    '10 available now',
    expect.stringContaining('No further effect'),
  ]);
});
