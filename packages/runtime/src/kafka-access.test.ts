import { expect, it } from 'vitest';
import { z } from 'zod';
import { checkKafkaAccess, kafkaVariables } from './kafka-access.ts';

const schema = z.object(kafkaVariables).superRefine(checkKafkaAccess);
const parseVariables = (variables) => schema.safeParse({ KAFKA_BROKERS: 'kafka:9093', ...variables });

const PLAIN = {
  KAFKA_TLS: 'on',
  KAFKA_SASL_MECHANISM: 'PLAIN',
  KAFKA_SASL_USERNAME: 'order',
  KAFKA_SASL_PASSWORD: 'hunter2',
};
const OAUTH = {
  KAFKA_TLS: 'on',
  KAFKA_SASL_MECHANISM: 'oauthbearer',
  KAFKA_OAUTH_TOKEN_URL: 'https://login.example.com/token',
  KAFKA_OAUTH_CLIENT_ID: 'order',
  KAFKA_OAUTH_CLIENT_SECRET: 'hunter2',
};

it.each([
  {},
  PLAIN,
  OAUTH,
  { ...PLAIN, KAFKA_TLS: 'off', KAFKA_SASL_MECHANISM: 'scram-sha-256' },
  { ...OAUTH, KAFKA_OAUTH_TOKEN_URL: 'http://localhost:8080/token' },
  { KAFKA_PREFIX: 'Team_1.staging-' },
])('accepts valid variables (%#)', (variables) => {
  expect(parseVariables(variables).error).toBeUndefined();
});

it.each([
  [{ ...PLAIN, KAFKA_TLS: 'off' }, 'KAFKA_TLS: must be on with KAFKA_SASL_MECHANISM=plain'],
  [{ ...OAUTH, KAFKA_TLS: undefined }, 'KAFKA_TLS: must be on with KAFKA_SASL_MECHANISM=oauthbearer'],
  [{ ...PLAIN, KAFKA_SASL_USERNAME: undefined }, 'KAFKA_SASL_USERNAME: is required'],
  [{ ...PLAIN, KAFKA_OAUTH_SCOPE: 'kafka' }, 'KAFKA_OAUTH_SCOPE: must not be set'],
  [{ ...OAUTH, KAFKA_SASL_PASSWORD: 'hunter2' }, 'KAFKA_SASL_PASSWORD: must not be set'],
  [
    { ...OAUTH, KAFKA_SASL_MECHANISM: undefined },
    'KAFKA_SASL_MECHANISM: is required with KAFKA_OAUTH_TOKEN_URL',
  ],
  [{ ...OAUTH, KAFKA_OAUTH_CLIENT_SECRET: undefined }, 'KAFKA_OAUTH_CLIENT_SECRET: is required'],
  [
    { ...OAUTH, KAFKA_OAUTH_TOKEN_URL: 'http://login.example.com/token' },
    'KAFKA_OAUTH_TOKEN_URL: must be an HTTPS',
  ],
  [
    { ...OAUTH, KAFKA_OAUTH_TOKEN_URL: 'https://order:hunter2@example.com' },
    'KAFKA_OAUTH_TOKEN_URL: must be an HTTPS',
  ],
  [{ ...OAUTH, KAFKA_OAUTH_EXTENSIONS: 'logicalCluster' }, 'KAFKA_OAUTH_EXTENSIONS.0: must be name=value'],
  [{ ...OAUTH, KAFKA_OAUTH_EXTENSIONS: 'a=b,auth=hunter2' }, 'KAFKA_OAUTH_EXTENSIONS.1: must be name=value'],
  [{ KAFKA_TLS_KEY_FILE: '-----BEGIN PRIVATE KEY-----hunter2' }, 'KAFKA_TLS_KEY_FILE: must be the path'],
  [
    { KAFKA_TLS_KEY_FILE: import.meta.filename },
    'KAFKA_TLS_KEY_FILE: cannot read an unencrypted PEM private key',
  ],
  [{ KAFKA_PREFIX: 'team/' }, 'KAFKA_PREFIX: must be at most 200'],
])('names the invalid variable, and no secret (%#)', (variables, expectedCause) => {
  const causes = parseVariables(variables).error.issues.map(
    ({ path, message }) => `${path.join('.')}: ${message}`,
  );
  expect(causes).toEqual([expect.stringContaining(expectedCause)]);
  expect(causes.join()).not.toContain('hunter2');
});

it('splits each extension at its first equals sign', () => {
  const { data } = parseVariables({
    ...OAUTH,
    KAFKA_OAUTH_EXTENSIONS: 'logicalCluster=lkc-1, identityPoolId=a=b',
  });
  expect(data.KAFKA_OAUTH_EXTENSIONS).toEqual({ logicalCluster: 'lkc-1', identityPoolId: 'a=b' });
});
