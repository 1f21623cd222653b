import { createOpenApiDocument } from '@backstitch/contracts/specs/openapi';
import type { Operations } from '@backstitch/contracts/specs/operation';
import {
  catalogOperations,
  ledgerOperations,
  orderOperations,
  paymentOperations,
} from '@backstitch/contracts/specs/service-operations';
import { deadLetterIdSchema } from '@backstitch/saga/operator-schemas';
import { z } from 'zod';
import { componentNameSchema } from '../components.ts';
import { dependencyNames } from '../health.ts';
import { operatorOperations } from './operator-operations.ts';

/** The console forwards the public routes, and adds those for operators. */
export const consoleOperations: Operations = {
  ...orderOperations,
  ...catalogOperations,
  ...paymentOperations,
  ...ledgerOperations,
  ...operatorOperations,
};

/** Returns the OpenAPI 3.1 document of the console's `/api`. */
export function createConsoleOpenApiDocument(): object {
  const pathParameters = {
    dependency: z.string().meta({ examples: [...dependencyNames].reverse() }),
    part: componentNameSchema.meta({ examples: ['payment'] }),
    scenario: z.string().meta({ examples: ['success'] }),
    faultId: z.string().meta({ description: 'An `id` from `GET /faults`.', examples: ['down-payment'] }),
    deadLetterId: deadLetterIdSchema.describe('An `id` from `GET /dead-letters`.'),
  };
  return createOpenApiDocument('console', { operations: consoleOperations, pathParameters });
}
