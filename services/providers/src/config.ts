import { gatewayApiKeySchema } from '@backstitch/contracts';
import {
  booleanVariable,
  portVariable,
  readConfig,
  serviceVariables,
  urlVariable,
} from '@backstitch/runtime';
import { z } from 'zod';

export const config = readConfig(
  z.object({
    ...serviceVariables,
    PORT: portVariable.default(3004),
    OPERATOR_PORT: portVariable.default(3054),
    FAULTS: booleanVariable,
    GATEWAY_API_KEY: gatewayApiKeySchema.optional(),
    STRIPE_SECRET_KEY: gatewayApiKeySchema.optional(),
    STRIPE_WEBHOOK_SECRET: z.string().optional(),
    STRIPE_WEBHOOK_URL: urlVariable.optional(),
    STRIPE_KEY_TTL_SECONDS: z.coerce.number().int().positive().default(86_400),
  }),
);
