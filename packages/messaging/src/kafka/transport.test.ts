import { expect, it } from 'vitest';
import { kafkaTransport } from './transport.ts';

it.each([0, -1, 1.5, Number.NaN])('rejects partitionsInUse %s before it connects', (partitionsInUse) => {
  expect(() => kafkaTransport({ brokers: [], topics: [], partitionsInUse })).toThrow(
    `partitionsInUse must be a whole number from 1, not ${partitionsInUse}`,
  );
});
