import { emailSchema } from '@backstitch/contracts';
import parseAddresses, { type MailboxAddress } from 'nodemailer/lib/addressparser';
import { z } from 'zod';

/** Returns whether `text` names an SMTP server. A path or fragment is the rest of a password that was not encoded. */
function isSmtpUrl(text: string): boolean {
  const url = URL.parse(text);
  if (url === null || !/^smtps?:$/.test(url.protocol) || url.hostname === '') return false;
  return url.pathname.length <= 1 && url.hash === '' && ![...url.searchParams.keys()].join().includes('@');
}

/** The schema of SMTP_URL. Its error does not quote the value, which may hold a password. */
export const smtpUrlVariable = z
  .string()
  .refine(
    isSmtpUrl,
    'must be smtp://host:port or smtps://host:port, with any user:password@ before the host percent-encoded',
  );

/** The schema of MAIL_FROM: one address, with or without a display name. */
export const mailFromVariable = z
  .string('is required when SMTP_URL is set')
  .transform((text, context): MailboxAddress => {
    const [sender, ...otherSenders] = parseAddresses(text, { flatten: true });
    if (sender && otherSenders.length === 0 && emailSchema.safeParse(sender.address).success) return sender;
    context.addIssue('must be one address, such as shop@example.com or "Shop" <shop@example.com>');
    return z.NEVER;
  });
