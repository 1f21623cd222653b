import { orderSaga, participantNames } from '@backstitch/contracts';
import { crashPoints, faultKindsByTarget, faultRequestSchema, sabotageKinds } from '@backstitch/operator-api';
import { getInputTopics } from '@backstitch/saga/definition';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { createSchedule } from './schedule.ts';
import { isDataLossStep } from './step.ts';

function assertForAllSchedules(check) {
  const property = fc.property(fc.nat(), fc.integer({ min: 5, max: 200 }), (seed, seconds) => {
    check(createSchedule(seed, seconds), seconds);
  });
  return fc.assert(property, { seed: 1 });
}

const filterByType = (steps, type) => steps.filter((step) => step.type === type);
const getEndMs = (step) => step.atMs + step.forMs;

it('depends on the seed and on nothing else', () => {
  expect(createSchedule(7, 20)).toEqual(createSchedule(7, 20));
  expect(createSchedule(7, 20)).not.toEqual(createSchedule(8, 20));
});

it('contains every kind of fault except sabotage, and every crash point', async () => {
  // A service's `down` is a kill, and `crash` is a step of its own.
  const expected = new Set([...faultKindsByTarget.gateway, ...faultKindsByTarget.payment]).difference(
    new Set([...sabotageKinds, 'crash']),
  );
  await assertForAllSchedules((steps) => {
    expect(new Set(filterByType(steps, 'fault').map(({ fault }) => fault.kind))).toEqual(expected);
    expect(new Set(filterByType(steps, 'crash').map(({ point }) => point))).toEqual(new Set(crashPoints));
  });
});

it('kills a replica, a whole service, the providers, Kafka and PostgreSQL', async () => {
  await assertForAllSchedules((steps) => {
    const killTargets = filterByType(steps, 'kill').map(({ target, replica }) =>
      replica === undefined
        ? target.replace(new RegExp(`^(${participantNames.join('|')})$`), 'service')
        : 'replica',
    );
    expect(new Set(killTargets)).toEqual(new Set(['replica', 'service', 'providers', 'kafka', 'postgres']));
  });
});

it('restores Order with its topic, deletes records, and then restores another service', async () => {
  await assertForAllSchedules((steps) => {
    expect(steps.filter(isDataLossStep).slice(0, 3)).toMatchObject([
      { type: 'restore', target: 'order', deletesOwnTopic: false },
      { type: 'deletion' },
      { type: 'restore', target: expect.not.stringMatching(/^order$/) },
    ]);
    for (const { target, topic } of filterByType(steps, 'deletion'))
      expect(getInputTopics(orderSaga, target)).toContain(topic);
  });
});

it('crashes, kills and restores every participant, over enough seeds', () => {
  const steps = Array.from({ length: 200 }, (_, seed) => createSchedule(seed, 20)).flat();
  for (const type of ['crash', 'kill', 'restore', 'deletion'])
    expect(filterByType(steps, type).map(({ target }) => target)).toEqual(
      expect.arrayContaining(participantNames),
    );
});

it('asks only for faults that the services accept', async () => {
  await assertForAllSchedules((steps) => {
    for (const { fault, target, point } of [...filterByType(steps, 'fault'), ...filterByType(steps, 'crash')])
      expect(faultRequestSchema.safeParse(fault ?? { target, kind: 'crash', point }).error).toBeUndefined();
  });
});

it('ends every step before the load ends', async () => {
  await assertForAllSchedules((steps, seconds) =>
    expect(Math.max(...steps.map(getEndMs))).toBeLessThan(seconds * 1_000),
  );
});

it('never kills one process in two overlapping steps', async () => {
  await assertForAllSchedules((steps) => {
    const fatalSteps = steps
      .filter(({ type, isKilled }) => type === 'crash' || type === 'kill' || isKilled)
      // No other step starts during a restore of Order. Any other service is killed when its dump is loaded.
      .filter(({ type, target }) => type !== 'restore' || target !== 'order')
      .map((step) => (step.type === 'restore' ? { ...step, atMs: getEndMs(step), forMs: 0 } : step))
      .sort((a, b) => a.atMs - b.atMs);
    const isOverlapping = (a, b) =>
      a.target === b.target && (a.replica ?? b.replica) === (b.replica ?? a.replica) && b.atMs <= getEndMs(a);
    expect(
      fatalSteps.filter((a, index) => fatalSteps.slice(index + 1).some((b) => isOverlapping(a, b))),
    ).toEqual([]);
  });
});
