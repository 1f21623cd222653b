import { currencySchema } from '@backstitch/contracts';
import {
  authenticationVariables,
  booleanVariable,
  portVariable,
  readConfig,
  urlVariable,
} from '@backstitch/runtime';
import { createPolicyVariable, readParticipantConfig } from '@backstitch/saga';
import { z } from 'zod';
import { mailerPolicy } from './clients/mailer.ts';
import { productPolicy } from './clients/product.ts';
import { smtpPolicy } from './clients/smtp-mailer.ts';
import { mailFromVariable, smtpUrlVariable } from './clients/smtp-variables.ts';
import type { PendingLimits } from './domain/capacity.ts';

export const config = readParticipantConfig({
  ...authenticationVariables,
  PORT: portVariable.default(3001),
  OPERATOR_PORT: portVariable.default(3051),
  FAULTS: booleanVariable,
  PRODUCT_URL: urlVariable,
  PRODUCT_POLICY: createPolicyVariable(productPolicy),
  MAX_PENDING_ORDERS: z.coerce.number().int().positive().default(5_000),
  MAX_PENDING_ORDERS_PER_CUSTOMER: z.coerce.number().int().positive().optional(),
  REPEAT_AFTER_SECONDS: z.coerce.number().positive().default(10),
  DEADLINE_GRACE_SECONDS: z.coerce.number().int().positive().default(15),
});

export const pendingLimits: PendingLimits = {
  total: config.MAX_PENDING_ORDERS,
  perCustomer: config.MAX_PENDING_ORDERS_PER_CUSTOMER ?? Math.ceil(config.MAX_PENDING_ORDERS / 5),
};

const smtpSchema = z.object({
  SMTP_URL: smtpUrlVariable,
  MAIL_FROM: mailFromVariable,
  CURRENCY: currencySchema,
  MAILER_POLICY: createPolicyVariable(smtpPolicy),
});
const simulatedMailerSchema = z.object({
  MAILER_URL: urlVariable,
  MAILER_POLICY: createPolicyVariable(mailerPolicy),
});

/** The variables of the mailer that SMTP_URL selects. Each mailer has its own default policy. */
export const mailerConfig = readConfig(process.env.SMTP_URL?.trim() ? smtpSchema : simulatedMailerSchema);
