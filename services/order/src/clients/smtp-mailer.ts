import { hash } from 'node:crypto';
import { domainToASCII } from 'node:url';
import {
  type CallPolicy,
  callPolicy,
  createDependency,
  type Dependency,
  type DependencyListener,
} from '@backstitch/resilience';
import { createTransport } from 'nodemailer';
import type { MailboxAddress } from 'nodemailer/lib/addressparser';
import { renderConfirmation } from './confirmation-content.ts';
import { getMailCallOptions, type SendMail } from './mailer.ts';
import { classifySmtpError, describeReply } from './smtp-errors.ts';

/** A timeout can cause a second copy, so it is long. Each concurrent call has its own connection, and servers allow few. */
export const smtpPolicy = callPolicy({ timeoutMs: 8_000, connectTimeoutMs: 5_000, maxConcurrent: 8 });

export interface SmtpMailerOptions {
  url: string;
  from: MailboxAddress;
  currency: string;
  policy: CallPolicy;
  onEvent?: DependencyListener;
}

/** An SMTP server behind a circuit breaker. */
export interface SmtpMailer extends Dependency {
  sendMail: SendMail;
}

/**
 * Returns the Message-ID of every copy of the confirmation of `orderId`, in the domain of `senderAddress`. The id is
 * hashed, because it gives access to the order, and every relay logs this header.
 */
export function createMessageId(orderId: string, senderAddress: string): string {
  const domain = domainToASCII(senderAddress.slice(senderAddress.lastIndexOf('@') + 1));
  return `<${hash('sha256', orderId).slice(0, 32)}@${domain}>`;
}

/** Returns the mailer that sends through the SMTP server at `url`. SMTP does not deduplicate, so a retry can send a second copy. */
export function createSmtpMailer({ url, from, currency, policy, onEvent }: SmtpMailerOptions): SmtpMailer {
  const { username, searchParams } = new URL(url);
  const transport = createTransport({
    url,
    // A password is sent without TLS only if `url` has requireTLS=false.
    requireTLS: username !== '' && !searchParams.has('requireTLS'),
    pool: true,
    maxConnections: policy.maxConcurrent,
    // The job runner is the only layer that retries.
    maxRequeues: 0,
    connectionTimeout: policy.connectTimeoutMs,
    greetingTimeout: policy.readTimeoutMs,
    socketTimeout: policy.readTimeoutMs,
  });
  const dependency = createDependency({
    name: 'mailer',
    policy,
    onEvent,
    // The probe connects and logs in, and sends no mail.
    probe: () => transport.verify().then((value) => ({ ok: true, value }), classifySmtpError),
  });

  const sendMail: SendMail = (confirmation, isRetry) =>
    dependency.call(
      ({ signal }) =>
        transport
          .sendMail({
            ...renderConfirmation(confirmation, currency),
            from,
            // nodemailer would parse a string as a list of addresses.
            to: { name: '', address: confirmation.to },
            messageId: createMessageId(confirmation.orderId, from.address),
            // RFC 3834: no automatic reply is sent to this mail.
            headers: { 'Auto-Submitted': 'auto-generated' },
            signal,
          })
          .then(
            ({ response }) => ({
              ok: true,
              value: { outcome: 'sent', transport: 'smtp', detail: describeReply(response) },
            }),
            classifySmtpError,
          ),
      getMailCallOptions(confirmation, isRetry),
    );

  return {
    ...dependency,
    sendMail,
    async close(): Promise<void> {
      await dependency.close();
      transport.close();
    },
  };
}
