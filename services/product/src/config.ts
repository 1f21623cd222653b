import { booleanVariable, portVariable, urlVariable } from '@backstitch/runtime';
import { createPolicyVariable, readParticipantConfig } from '@backstitch/saga';
import { z } from 'zod';
import { recommenderPolicy } from './clients/recommender.ts';

export const config = readParticipantConfig({
  PORT: portVariable.default(3002),
  OPERATOR_PORT: portVariable.default(3052),
  FAULTS: booleanVariable,
  RECOMMENDER_URL: urlVariable,
  RECOMMENDER_POLICY: createPolicyVariable(recommenderPolicy),
  DEMO_CATALOG: z.stringbool().default(true),
});
