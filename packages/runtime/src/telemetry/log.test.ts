import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { createLogger } from './log.ts';

function captureLog(write) {
  const lines = [];
  write(
    createLogger('test', 'info', {
      redactedFields: ['apiToken'],
      destination: { write: (line) => lines.push(line) },
    }),
  );
  return lines.join('');
}

it('masks UUIDs and e-mail addresses in any message, and keeps the line valid JSON', async () => {
  await fc.assert(
    fc.property(
      fc.uuid(),
      fc.emailAddress(),
      fc.constantFrom(' ', '\n', '(', '"', '\t'),
      (id, email, separator) => {
        const line = captureLog((log) =>
          log.error({ err: new Error(`row${separator}${id}${separator}${email}`) }, 'failed'),
        );
        expect(line).not.toContain(id.slice(0, 24));
        expect(line).not.toContain(`@${email.split('@')[1]}`);
        expect(JSON.parse(line).err.message).toContain(id.slice(-6));
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

it.each([
  "o'brien+shop@example.com",
  'संपर्क@डाटामेल.भारत',
  'ada@i❤️.ws',
  'ada@example.xn--p1ai',
  'ada@example.1x',
  'ada@0198c0de-d7c1-7c4c-a9f9-4e18f33feb4f.example.com',
])('masks all of %s', (email) => {
  expect(JSON.parse(captureLog((log) => log.info(`to <${email}>.`))).msg).toBe('to <[e-mail]>.');
});

it('omits redactedFields and the custom properties of an error', () => {
  const error = Object.assign(new Error('no'), { parameters: ['tok_secret'] });
  const line = captureLog((log) => log.error({ err: error, apiToken: 'tok_secret' }));
  expect(line).not.toContain('tok_secret');
});

it('leaves the package paths of a stack trace readable', () => {
  const path = 'node_modules/.pnpm/kafkajs@2.2.4/node_modules/@prisma/client/index.js';
  expect(captureLog((log) => log.info(path))).toContain(path);
});
