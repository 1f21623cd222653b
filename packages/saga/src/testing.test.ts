import { expect, it } from 'vitest';
import { createDeciderSpecification } from './testing.ts';

const given = createDeciderSpecification((state, amount) =>
  amount === 0
    ? {}
    : {
        state: { total: (state?.total ?? 0) + amount, tags: ['a', 'b'] },
        events: [{ type: 'added', amount }],
      },
);

it('accepts a subset of the fields of the state and of each event', () => {
  expect(given(1, 2).when(3).thenBecomes({ total: 6 }, { type: 'added' }).state.total).toBe(6);
  expect(() => given(1).when(0).thenDoesNothing()).not.toThrow();
});

it.each([
  ['a different field value', { total: 2 }, [{ type: 'added' }]],
  ['a shorter array', { tags: ['a'] }, [{ type: 'added' }]],
  ['an unexpected event', { total: 1 }, []],
  ['a missing event', { total: 1 }, [{ type: 'added' }, { type: 'added' }]],
  ['a different event', { total: 1 }, [{ type: 'added', amount: 2 }]],
])('thenBecomes throws on %s', (_, state, events) => {
  expect(() =>
    given()
      .when(1)
      .thenBecomes(state, ...events),
  ).toThrow('deep-equal');
});

it('thenDoesNothing throws on a change, and thenBecomes on none', () => {
  expect(() => given().when(1).thenDoesNothing()).toThrow('deep-equal');
  expect(() => given().when(0).thenBecomes({})).toThrow('deep-equal');
});
