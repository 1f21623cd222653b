import assert from 'node:assert/strict';
import type { Decision } from './decision.ts';

/** Assertions on one decision. They throw an `AssertionError`, so they work with any test framework. */
export interface DecisionAssertions<State> {
  /** Asserts that the new state has the fields of `state`, and that the events match `events` in number and order. */
  thenBecomes(state: Partial<State>, ...events: object[]): Decision<State>;
  /** Asserts that the decision has no state, event or job. */
  thenDoesNothing(): void;
}

/** Returns `actual` without the object fields that `expected` lacks, at any depth. Arrays keep their length. */
function pickExpectedFields(actual: unknown, expected: unknown): unknown {
  if (!(actual instanceof Object && expected instanceof Object)) return actual;
  const pickField = (key: string | number) =>
    pickExpectedFields(Reflect.get(actual, key), Reflect.get(expected, key));
  if (Array.isArray(actual)) return actual.map((_, index) => pickField(index));
  if (Object.getPrototypeOf(expected) !== Object.prototype) return actual;
  return Object.fromEntries(Object.keys(expected).map((key) => [key, pickField(key)]));
}

/** Returns `given` for tests of `decide` in the form `given(...pastInputs).when(input).thenBecomes(state, ...events)`. */
export function createDeciderSpecification<State, Input>(
  decide: (state: State | undefined, input: Input) => Decision<State>,
): (...pastInputs: Input[]) => { state: State | undefined; when(input: Input): DecisionAssertions<State> } {
  const createAssertions = (decision: Decision<State>): DecisionAssertions<State> => ({
    thenBecomes(state, ...events) {
      assert.deepEqual(pickExpectedFields({ events: [], ...decision }, { state, events }), { state, events });
      return decision;
    },
    thenDoesNothing: () => assert.deepEqual(Object.values(decision).filter(Boolean), []),
  });
  return (...pastInputs) => {
    let state: State | undefined;
    for (const input of pastInputs) state = decide(state, input).state ?? state;
    return { state, when: (input) => createAssertions(decide(state, input)) };
  };
}
