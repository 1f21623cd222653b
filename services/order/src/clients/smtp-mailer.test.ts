import { expect, it } from 'vitest';
import { createMessageId } from './smtp-mailer.ts';

// A changed value would give a copy from the next release another id, and make the command in docs/mail.md wrong.
it("derives the Message-ID from the order id's SHA-256 and the sender's domain in ASCII", () => {
  expect(createMessageId('0198c0de-0000-7000-8000-000000abcdef', 'shop@bücher.example')).toBe(
    '<e7d90f26b1da28c8a0ac2dfa6571bfcf@xn--bcher-kva.example>',
  );
});
