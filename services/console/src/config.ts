import { currencySchema } from '@backstitch/contracts';
import {
  accessVariables,
  booleanVariable,
  checkKafkaAccess,
  kafkaVariables,
  logVariables,
  portVariable,
  readConfig,
  urlVariable,
} from '@backstitch/runtime';
import { z } from 'zod';
import { serviceVariables, urlList } from './service-variables.ts';

export const config = readConfig(
  z
    .object({
      ...logVariables,
      ...accessVariables,
      ...kafkaVariables,
      HOST: z.string().default('127.0.0.1'),
      PORT: portVariable.default(3000),
      FAULTS: booleanVariable,
      /** Used until Payment has reported its own. */
      CURRENCY: currencySchema,
      DATA_DIR: z.string(),
      ...serviceVariables,
      /** Order's public URL, for the curl command that the pages show. */
      PUBLIC_ORDER_URL: urlVariable.optional(),
      SUPERVISOR_URLS: urlList.default([]),
    })
    .superRefine(checkKafkaAccess),
);
export type Config = typeof config;
