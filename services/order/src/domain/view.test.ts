import { expect, it } from 'vitest';
import { given, inputs, NOW_MS } from './order.fixture.ts';
import { toOrderView } from './view.ts';

const { place, cancel, reserved, rejected, committed, released, captured, mailFailed, stalled } = inputs;
const getViewAfter = (pastInputs, elapsedMs = 0) =>
  toOrderView(given(place, ...pastInputs).state, NOW_MS + elapsedMs);

it.each([
  ['stock reservation', []],
  ['payment', [reserved]],
  ['stock commit and confirmation mail', [captured]],
  ['confirmation mail', [captured, committed]],
  ['stock release and payment reversal', [cancel]],
  ['payment reversal', [cancel, released]],
  [null, [rejected]],
])('reports waitingFor as %s', (waitingFor, pastInputs) => {
  expect(getViewAfter(pastInputs).waitingFor).toBe(waitingFor);
});

it.each([
  ['a minute past its deadline', [], 90_001, true],
  ['less than that', [], 90_000, false],
  ['a minute into a compensation', [cancel], 60_001, true],
  ['after five failed mails', [captured, ...Array(5).fill(mailFailed)], 0, true],
  ['after four', [captured, ...Array(4).fill(mailFailed)], 0, false],
  ['as soon as a step stalls', [stalled], 0, true],
  ['once it is final', [rejected], 1e9, false],
])('computes needsAttention: %s', (_title, pastInputs, elapsedMs, needsAttention) => {
  expect(getViewAfter(pastInputs, elapsedMs).needsAttention).toBe(needsAttention);
});
