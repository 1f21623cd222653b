import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  computeRequestFingerprint,
  formatHashedKey,
  getRequestHashes,
  getStoredKeys,
  isSameRequest,
} from './fingerprint.ts';

const items = ['MUG', 'CAP', '1 CAP', 'A","B'].map((sku, index) => ({ sku, quantity: index + 1 }));
const request = {
  email: 'ada@example.com',
  items,
  paymentMethod: 'card_ok',
  maxTotalCents: null,
  deadlineSeconds: 30,
};

it('is stable, because stored orders are compared with it', () => {
  expect(computeRequestFingerprint(request)).toBe('InumwGXobYwjiggU1IhSlM');
});

it('ignores the order of the lines and the case of the address', async () => {
  const variants = fc.record({
    items: fc.shuffledSubarray(items, { minLength: items.length }),
    email: fc.mixedCase(fc.constant(request.email)),
  });
  await fc.assert(
    fc.property(
      variants,
      (variant) =>
        computeRequestFingerprint({ ...request, ...variant }) === computeRequestFingerprint(request),
    ),
    { seed: 1 },
  );
});

it.each([
  { email: 'bob@example.com' },
  { items: items.slice(1) },
  { items: items.with(0, { sku: 'MUG', quantity: 9 }) },
  { paymentMethod: 'card_slow' },
  { maxTotalCents: 0 },
  { deadlineSeconds: 31 },
  { addedField: 'gift wrap' },
])('differs for %j', (change) => {
  expect(computeRequestFingerprint({ ...request, ...change })).not.toBe(computeRequestFingerprint(request));
});

describe('request hashes', () => {
  const storedRequests = fc.record({
    idempotencyKey: fc.string({ unit: 'grapheme', minLength: 1 }).map((key) => key.trim()),
    fingerprint: fc.base64String({ minLength: 4 }),
  });

  function rebuildFromHashes(stored) {
    const { keyHash, contentHash } = getRequestHashes(stored);
    return { idempotencyKey: formatHashedKey(keyHash), fingerprint: contentHash };
  }

  it('identify a rebuilt order by its key and its content, after any number of restores', async () => {
    const property = fc.property(storedRequests, (original) => {
      const rebuilt = rebuildFromHashes(original);
      expect(rebuildFromHashes(rebuilt)).toEqual(rebuilt);
      expect(getStoredKeys(original.idempotencyKey)).toEqual([
        original.idempotencyKey,
        rebuilt.idempotencyKey,
      ]);
      expect(isSameRequest(rebuilt, original)).toBe(true);
      expect(isSameRequest(rebuilt, { ...original, fingerprint: `${original.fingerprint}x` })).toBe(false);
    });
    await fc.assert(property, { seed: 1 });
  });

  it('differ between two keys with the same content, so that the content cannot be guessed without the key', () => {
    const [first, second] = ['key-1', 'key-2'].map((idempotencyKey) =>
      getRequestHashes({ idempotencyKey, fingerprint: 'same' }),
    );
    expect(first.keyHash).not.toBe(second.keyHash);
    expect(first.contentHash).not.toBe(second.contentHash);
  });
});
