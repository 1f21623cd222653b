import { type CallPolicy, withOverrides } from '@backstitch/resilience';
import {
  checkKafkaAccess,
  type KafkaConfig,
  kafkaVariables,
  readConfig,
  serviceVariables,
} from '@backstitch/runtime';
import { z } from 'zod';

/** The environment variables that every participant reads. `readParticipantConfig` parses them. */
const participantVariables = {
  ...serviceVariables,
  ...kafkaVariables,
  KAFKA_PARTITIONS: z.coerce.number().int().min(1).max(1_000).default(3),
  KAFKA_PARTITIONS_IN_USE: z.coerce.number().int().min(1).optional(),
  KAFKA_SESSION_TIMEOUT_MS: z.coerce.number().int().min(2_000).default(6_000),
  RETENTION_SECONDS: z.coerce.number().positive().default(86_400),
};

/** The parsed values of `participantVariables`. */
export type ParticipantConfig = z.infer<z.ZodObject<typeof participantVariables>>;

/**
 * Reads `participantVariables` and the service's own `variables`, which may override them, from the environment.
 * If any is invalid, it prints the name of each and exits the process.
 */
export function readParticipantConfig<Variables extends z.ZodRawShape = Record<never, never>>(
  variables = {} as Variables,
) {
  const schema = z.object(participantVariables).extend(variables);
  return readConfig(
    schema.superRefine((config, context) => checkKafkaAccess(config as KafkaConfig, context)),
  );
}

/** Returns the schema of a variable that holds a JSON object whose fields replace those of `policy`, such as `{"timeoutMs": 3000}`. */
export function createPolicyVariable(policy: CallPolicy): z.ZodType<CallPolicy> {
  return z
    .string()
    .default('{}')
    .transform((json, context) => {
      try {
        return withOverrides(policy, JSON.parse(json));
      } catch (error) {
        context.addIssue(error instanceof Error ? error.message : String(error));
        return z.NEVER;
      }
    });
}
