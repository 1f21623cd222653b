import { currencySchema, gatewayApiKeySchema, gatewayKinds } from '@backstitch/contracts';
import {
  authenticationVariables,
  booleanVariable,
  exitWithConfigError,
  portVariable,
  urlVariable,
} from '@backstitch/runtime';
import { readParticipantConfig } from '@backstitch/saga';
import { z } from 'zod';
import { resolveGatewaySettings } from './gateway-settings.ts';

export const config = readParticipantConfig({
  ...authenticationVariables,
  PORT: portVariable.default(3003),
  OPERATOR_PORT: portVariable.default(3053),
  FAULTS: booleanVariable,
  CURRENCY: currencySchema,
  GATEWAY: z.string().toLowerCase().pipe(z.enum(gatewayKinds)).default('keyed'),
  GATEWAY_URL: urlVariable.optional(),
  GATEWAY_API_KEY: gatewayApiKeySchema.optional(),
  GATEWAY_POLICY: z.string().optional(),
  STRIPE_SECRET_KEY: z.string().optional(),
  STRIPE_WEBHOOK_SECRET: z.string().optional(),
  STRIPE_API_URL: urlVariable.optional(),
  STRIPE_SHOP_ID: z.string().max(100).default('backstitch'),
  STRIPE_POLL_SECONDS: z.coerce.number().positive().max(86_400).default(300),
});

const resolved = resolveGatewaySettings(config);
export const gatewaySettings = 'errors' in resolved ? exitWithConfigError(...resolved.errors) : resolved;
