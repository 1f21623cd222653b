import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { coordinateDecision } from './coordination.ts';
import { defineSaga, getSteps } from './definition.ts';
import { createMessageParser } from './message-parser.ts';
import { getAwaitedActions } from './progress.ts';
import { createMessageRouter, getRoutes } from './routing.ts';

const tripId = 'trip-1';
const createStep = (name, kind, fields = {}) => ({
  participant: name,
  kind,
  description: name,
  command: `${name}.book`,
  success: `${name}.booked`,
  failure: `${name}.refused`,
  compensation: { description: name, command: `${name}.cancel`, success: `${name}.canceled` },
  ...fields,
});
const steps = [
  createStep('hotel', 'compensatable'),
  createStep('car', 'compensatable', { sinceVersion: 2 }),
  createStep('flight', 'pivot'),
];
const createSchemas = (types) =>
  Object.fromEntries(types.map((type) => [type, z.object({ tripId: z.string() })]));
const definition = {
  name: 'trip',
  idField: 'tripId',
  version: 2,
  dataSchema: 'urn:trip',
  finalStatuses: [],
  initiator: { participant: 'agency', startEvent: 'trip.requested', cancelEvent: 'trip.withdrawn' },
  participants: Object.fromEntries(
    ['agency', 'hotel', 'car', 'flight'].map((name) => [name, { topic: name }]),
  ),
  steps,
  events: createSchemas([
    'trip.requested',
    'trip.withdrawn',
    ...steps.flatMap((step) => [step.success, step.failure, step.compensation.success]),
  ]),
  commands: createSchemas(steps.flatMap((step) => [step.command, step.compensation.command])),
};
const saga = defineSaga(definition);
const listRoutes = (...args) => Object.fromEntries(getRoutes(saga, ...args));
const getProgress = ({ direction = 'forward', statuses = {} }) => ({
  direction,
  getStatus: (step) => statuses[step.participant] ?? 'pending',
});

it.each([
  [{ commands: {} }, 'names hotel.book, which is not in commands'],
  [{ events: {} }, 'names trip.requested, which is not in events'],
  [{ participants: { agency: { topic: 'agency' } } }, 'names hotel, which is not in participants'],
  [{ version: 1 }, 'car.book has sinceVersion 2, but version is 1'],
])('refuses a definition with %j', (fields, message) => {
  expect(() => defineSaga({ ...definition, ...fields })).toThrow(message);
});

describe('choreography', () => {
  it('starts a step on the success before it, and compensates it on a cancel request or a later failure', () => {
    expect(listRoutes('hotel', { sagaVersion: 2 })).toEqual({
      'trip.requested': 'hotel.book',
      'trip.withdrawn': 'hotel.cancel',
      'car.refused': 'hotel.cancel',
      'flight.refused': 'hotel.cancel',
    });
    expect(listRoutes('flight', { sagaVersion: 2 })).toEqual({
      'car.booked': 'flight.book',
      'trip.withdrawn': 'flight.cancel',
    });
  });

  it('runs a saga of an earlier version without the added step', () => {
    expect(listRoutes('car')).toEqual({});
    expect(listRoutes('flight')).toEqual({
      'hotel.booked': 'flight.book',
      'trip.withdrawn': 'flight.cancel',
    });
  });

  it('names the event that a command came from', () => {
    expect(createMessageRouter(saga, 'flight')({ type: 'hotel.booked', tripId })).toEqual({
      type: 'flight.book',
      trigger: 'hotel.booked',
      tripId,
    });
  });
});

describe('the awaited actions', () => {
  const listCommands = (progress) =>
    getAwaitedActions(getSteps(saga, 2), getProgress(progress)).map(({ command }) => command);

  it.each([
    ['forward', {}, ['hotel.book']],
    ['forward', { hotel: 'succeeded', car: 'succeeded' }, ['flight.book']],
    ['forward', { car: 'succeeded' }, ['hotel.book']],
    ['forward', { flight: 'succeeded' }, []],
    ['backward', {}, ['hotel.cancel', 'car.cancel', 'flight.cancel']],
    ['backward', { hotel: 'succeeded', car: 'failed' }, ['hotel.cancel']],
    ['backward', { hotel: 'failed', flight: 'succeeded' }, ['flight.cancel']],
    ['backward', { hotel: 'compensated', car: 'compensated', flight: 'failed' }, []],
  ])('moving %s with %j are %j', (direction, statuses, commands) => {
    expect(listCommands({ direction, statuses })).toEqual(commands);
  });

  it('include the compensation of every step that has succeeded', async () => {
    const status = fc.constantFrom('pending', 'succeeded', 'failed', 'compensated');
    const property = fc.property(fc.record({ hotel: status, car: status, flight: status }), (statuses) => {
      const succeededNames = Object.keys(statuses).filter((name) => statuses[name] === 'succeeded');
      expect(listCommands({ direction: 'backward', statuses })).toEqual(
        expect.arrayContaining(succeededNames.map((name) => `${name}.cancel`)),
      );
    });
    await fc.assert(property, { seed: 1 });
  });
});

describe('orchestration', () => {
  const variant = { sagaVersion: 2, coordination: 'orchestration' };
  const agency = {
    saga,
    name: 'agency',
    orchestrator: { getProgress, getCommandData: () => ({ tripId, secret: 'dropped' }) },
  };
  const started = { status: 'OPEN', ...variant };
  const coordinate = (before, decision, input = { type: 'any' }) =>
    coordinateDecision(agency, before, input, decision).events;

  it("gives a participant its commands, and none of the others' events", () => {
    expect(listRoutes('flight', variant)).toEqual({
      'flight.book': 'flight.book',
      'flight.cancel': 'flight.cancel',
    });
  });

  it('sends each command once, when the saga begins to wait for it', () => {
    expect(coordinate(undefined, { state: started })).toEqual([{ type: 'hotel.book', tripId, ...variant }]);
    expect(coordinate(started, { state: { ...started } })).toEqual([]);
    expect(coordinate(started, { state: { ...started, statuses: { hotel: 'succeeded' } } })).toMatchObject([
      { type: 'car.book' },
    ]);
  });

  it('repeats the awaited command in place of the request', () => {
    expect(coordinate(started, { events: [{ type: 'trip.requested', repeat: true }] })).toEqual([
      { type: 'hotel.book', tripId, repeat: true, ...variant },
    ]);
  });

  it('sends nothing for a restored event, and stores its variant', () => {
    const input = { type: 'restore', event: variant };
    expect(coordinateDecision(agency, undefined, input, { state: { status: 'OPEN' } })).toEqual({
      state: started,
      events: [],
    });
  });

  it("adds the stored variant to a participant's event that a job caused", () => {
    const decision = { state: { status: 'BOOKED' }, events: [{ type: 'flight.booked' }] };
    expect(
      coordinateDecision({ saga, name: 'flight' }, started, { type: 'airline.confirmed' }, decision),
    ).toEqual({
      state: { status: 'BOOKED', ...variant },
      events: [{ type: 'flight.booked', ...variant }],
    });
  });
});

describe('a newer version', () => {
  const unavailable = expect.objectContaining({
    name: 'Unavailable',
    message: expect.stringContaining('only up to version 2'),
  });

  it.each(['hotel.booked', 'train.book'])('makes the message %s wait for a newer replica', (type) => {
    const parseMessage = createMessageParser(saga, ['hotel.booked']);
    expect(() => parseMessage({ type, data: () => ({ tripId, sagaVersion: 3 }) })).toThrow(unavailable);
  });

  it('keeps the initiator from deciding', () => {
    const state = { status: 'OPEN', sagaVersion: 3 };
    expect(() =>
      coordinateDecision({ saga, name: 'agency' }, state, { type: 'deadline.passed' }, { state }),
    ).toThrow(unavailable);
  });
});
