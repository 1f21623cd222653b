import type { OperationResult } from '@backstitch/resilience';
import { maskSensitiveText } from '@backstitch/runtime';
import type { NodemailerError } from 'nodemailer';
import type { MailReceipt } from './mailer.ts';

const MAX_REPLY_LENGTH = 160;
/** The reply code, and the enhanced status code of RFC 3463 if the server sends one, such as `550 5.1.1`. */
const REPLY_CODES = /^\d{3}(?:[ -][245]\.\d{1,3}\.\d{1,3})?/;
/** RFC 4954: the server needs a login or TLS before it takes any mail. */
const AUTHENTICATION_REQUIRED = 530;
/**
 * The enhanced status codes that blame the sender or a policy, such as "554 5.7.1 Relay access denied". Many servers
 * delay these replies until RCPT TO, although the recipient's address may be valid.
 */
const SENDER_OR_POLICY_STATUS = /^\d{3}[ -]5\.(?:7\.|1\.[78]\b)/;

/** Returns the SMTP reply `response` as one short, printable line without e-mail addresses. */
export function describeReply(response: string): string {
  const line = maskSensitiveText(response).replace(/[\p{C}\s]+/gu, ' ');
  return `SMTP ${line.slice(0, MAX_REPLY_LENGTH).toWellFormed().trim()}`;
}

/**
 * Returns the cause of `error` from its codes alone. The cause appears in health and in logs, and the text of a reply
 * to AUTH may repeat the credentials.
 */
function describeCause({ code, originalCode, command, response }: NodemailerError): string {
  const replyCodes = response?.match(REPLY_CODES)?.[0].replace('-', ' ');
  if (replyCodes === undefined) return `SMTP connection failed: ${originalCode ?? code ?? 'ECONNECTION'}`;
  return command === 'CONN' ? `SMTP ${replyCodes}` : `SMTP ${replyCodes} at ${command}`;
}

/** Returns what `error` from nodemailer means for the mail: the address is refused, the step stalls, or it is retried. */
export function classifySmtpError(error: NodemailerError): OperationResult<MailReceipt> {
  const { code, command, response = '', responseCode, permanent: isPermanent } = error;
  // This precedes the rules for 5xx, because it affects every mail, and a corrected SMTP_URL must resume them all.
  if (responseCode === AUTHENTICATION_REQUIRED || (code === 'EAUTH' && (isPermanent || command === 'API'))) {
    const cause = responseCode === undefined ? 'SMTP_URL has no password' : describeCause(error);
    return { ok: false, kind: 'failed', reason: `credentials rejected: ${cause}` };
  }
  if (code === 'EENVELOPE' && command === 'API')
    return { ok: true, value: { outcome: 'refused', transport: 'smtp', detail: 'not a valid SMTP address' } };
  if (isPermanent && command === 'RCPT TO' && !SENDER_OR_POLICY_STATUS.test(response))
    return { ok: true, value: { outcome: 'refused', transport: 'smtp', detail: describeReply(response) } };
  if (isPermanent && (command === 'RCPT TO' || command === 'DATA'))
    return { ok: false, kind: 'refused', reason: describeReply(response) };
  return { ok: false, kind: 'failed', reason: describeCause(error) };
}
