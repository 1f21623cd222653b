import { type Line, type MailOutcome, mailReplySchema } from '@backstitch/contracts';
import {
  type CallOptions,
  type CallResult,
  callPolicy,
  type HttpCall,
  type HttpDependency,
} from '@backstitch/resilience';
import { z } from 'zod';

export const mailerPolicy = callPolicy({ timeoutMs: 1_500, maxConcurrent: 512 });

/** What the confirmation of one order says, and to whom. */
export interface Confirmation {
  orderId: string;
  to: string;
  totalCents: number;
  /** Undefined if an earlier release stored the job. */
  items?: (Line & { unitPriceCents?: number | null | undefined })[] | undefined;
}

/** A mailer's final reply to one confirmation. */
export interface MailReceipt {
  outcome: MailOutcome;
  /** Undefined for the simulated mailer, whose ledger the audit can read. */
  transport?: 'smtp';
  /** The reply in one line, for the order's history. */
  detail?: string;
}

/** The mailer port: it makes one attempt to send `confirmation`. */
export type SendMail = (confirmation: Confirmation, isRetry: boolean) => Promise<CallResult<MailReceipt>>;

/** Returns the options under which the failures of one order or one address count once against the breaker. */
export function getMailCallOptions({ orderId, to }: Confirmation, isRetry: boolean): CallOptions {
  return { isRetry, failureKey: orderId, failureGroup: to.toLowerCase() };
}

export const mailerProbe: HttpCall<unknown> = {
  method: 'GET',
  path: '/mailer/status',
  read: ({ body }) => z.object({ accepting: z.literal(true) }).parse(body),
};

/** Returns the client of the simulated mailer. Its idempotency key is the order's id, so a retry sends no second mail. */
export function createMailerClient(mailer: HttpDependency): SendMail {
  return (confirmation, isRetry) => {
    const { orderId, to, totalCents } = confirmation;
    return mailer.request({
      method: 'POST',
      path: '/mailer/mails',
      headers: { 'idempotency-key': orderId },
      body: { orderId, to, totalCents },
      read: ({ body }) => mailReplySchema.parse(body),
      ...getMailCallOptions(confirmation, isRetry),
    });
  };
}
