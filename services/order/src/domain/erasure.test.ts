import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { computeRequestFingerprint, getStoredKeys, isSameRequest } from './fingerprint.ts';
import { decideUnderFirstVersion, given, inputs, NOW_MS } from './order.fixture.ts';

const { reserved, captured, committed, mailed, mailStalled, overdue } = inputs;
const { request, orderId } = inputs.place;
const fingerprint = computeRequestFingerprint(request);
const place = { ...inputs.place, idempotencyKey: `${request.email} 1`, fingerprint };
const erase = { type: 'operator.erase', orderId, isHashedKeyTaken: false };

it('completes an order that waits only for its mail, and deletes the job', () => {
  const { unschedule } = given(place, reserved, captured, committed, mailStalled)
    .when(erase)
    .thenBecomes({ status: 'COMPLETED', email: null, stallCause: null }, { mail: 'skipped' });
  expect(unschedule).toBe('mail');
});

it('keeps the status of a mail that was sent', () => {
  given(place, reserved, captured, committed, mailed).when(erase).thenBecomes({ email: null, mail: 'sent' });
});

it('changes nothing the second time', () => {
  given(place, erase).when(erase).thenDoesNothing();
});

it('still distinguishes a repeated request from one with another address', () => {
  const { state } = given(place, erase);
  expect(getStoredKeys(place.idempotencyKey)).toContain(state.idempotencyKey);
  expect(isSameRequest(state, place)).toBe(true);
  const otherFingerprint = computeRequestFingerprint({ ...request, email: 'bob@example.com' });
  expect(isSameRequest(state, { ...place, fingerprint: otherFingerprint })).toBe(false);
});

it('repeats order.placed unchanged', () => {
  const { events } = decideUnderFirstVersion(given(place).state, overdue, NOW_MS);
  given(place, erase).when(overdue).thenBecomes({ email: null }, events[0]);
});

it('does not take the hashed key of another order', () => {
  const { state } = given(place, { ...erase, isHashedKeyTaken: true });
  expect(getStoredKeys(place.idempotencyKey)).not.toContain(state.idempotencyKey);
});

it('has neither the address nor the fingerprint in any later decision, and leaves no mail queued', () => {
  const inputLists = fc.array(fc.constantFrom(...Object.values(inputs)), { maxLength: 8 });
  fc.assert(
    fc.property(inputLists, inputLists, (earlierInputs, laterInputs) => {
      let { state } = given(place, ...earlierInputs);
      for (const input of [erase, ...laterInputs]) {
        const decision = decideUnderFirstVersion(state, input, NOW_MS);
        state = decision.state ?? state;
        for (const text of [request.email, fingerprint])
          expect(JSON.stringify([state, decision])).not.toContain(text);
        expect(state.mail).not.toBe('queued');
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});
