import { databaseVariables, portVariable, readConfig, urlVariable } from '@backstitch/runtime';
import { z } from 'zod';

export const config = readConfig(
  z.object({
    ...databaseVariables,
    PORT: portVariable,
    PROVIDERS_URL: urlVariable,
    GATEWAY_API_KEY: z.string(),
  }),
);
