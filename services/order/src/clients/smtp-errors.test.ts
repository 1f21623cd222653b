import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { classifySmtpError, describeReply } from './smtp-errors.ts';

/** Returns the error that nodemailer reports for the reply `response` to `command`. */
function createReplyError(command, response) {
  const responseCode = Number.parseInt(response, 10);
  const code = command.startsWith('AUTH') ? 'EAUTH' : 'EENVELOPE';
  return { code, command, response, responseCode, permanent: responseCode >= 500 && responseCode !== 503 };
}

function getEffect(command, response) {
  const result = classifySmtpError(createReplyError(command, response));
  if (result.ok) return result.value.outcome;
  return result.kind === 'refused' ? 'stalled' : 'retried';
}

it.each([
  ['RCPT TO', '550 5.1.1 User unknown', 'refused'],
  ['RCPT TO', '550 No such user', 'refused'],
  ['RCPT TO', '556 5.1.10 The domain has a null MX', 'refused'],
  ['RCPT TO', '552-5.2.2 The mailbox\n552 5.2.2 is full', 'refused'],
  ['RCPT TO', '554 5.7.1 Relay access denied', 'stalled'],
  ['RCPT TO', '550 5.1.8 Sender address rejected', 'stalled'],
  ['RCPT TO', '530 5.7.0 Authentication required', 'retried'],
  ['RCPT TO', '503 5.5.1 Bad sequence of commands', 'retried'],
  ['DATA', '554 Message rejected', 'stalled'],
  ['MAIL FROM', '553 5.7.1 Sender not allowed', 'retried'],
  ['AUTH PLAIN', '535 5.7.8 Bad credentials', 'retried'],
  ['CONN', '554 No service', 'retried'],
])('classifies the reply to %s "%s" as %s', (command, response, expectedEffect) => {
  expect(getEffect(command, response)).toBe(expectedEffect);
});

it('retries every 4xx', () => {
  const commandArbitrary = fc.constantFrom('CONN', 'AUTH PLAIN', 'MAIL FROM', 'RCPT TO', 'DATA');
  fc.assert(
    fc.property(commandArbitrary, fc.integer({ min: 400, max: 499 }), fc.string(), (command, code, text) => {
      expect(getEffect(command, `${code} ${text}`)).toBe('retried');
    }),
    { seed: 1 },
  );
});

it('does not quote a reply to AUTH, which may repeat the password', () => {
  const getReason = (response) => classifySmtpError(createReplyError('AUTH PLAIN', response)).reason;
  expect(getReason('535-5.7.8 Bad password hunter2')).toBe(
    'credentials rejected: SMTP 535 5.7.8 at AUTH PLAIN',
  );
  expect(getReason('454 4.7.0 Cannot check hunter2')).toBe('SMTP 454 4.7.0 at AUTH PLAIN');
});

it('describes any reply in one short, printable line', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 400, size: 'max' }), (text) => {
      expect(describeReply(`550 ${text}`)).toMatch(/^SMTP 550\P{C}{0,157}$/u);
    }),
    { seed: 1 },
  );
});
