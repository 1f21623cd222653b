import { createPrivateKey, X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createOAuthBearerMechanism, type KafkaOptions } from '@backstitch/messaging';
import { z } from 'zod';
import { createTokenProvider } from './access-token.ts';
import { booleanVariable, listVariable } from './config.ts';
import { isLoopback } from './http/access.ts';

type KafkaAccess = Pick<KafkaOptions, 'brokers' | 'prefix' | 'ssl' | 'sasl'>;

const SASL_MECHANISMS = ['scram-sha-256', 'scram-sha-512', 'plain', 'oauthbearer'] as const;
const brokerAddressSchema = z.string().regex(/^[^\s:/]+:\d{1,5}$/, 'must be host:port');

/**
 * Returns the schema of a variable that holds the path of a PEM file, and is parsed into that file's text. `parsePem`
 * must accept the text, since TLS would ignore a file without a certificate, and then reject every broker.
 */
function createPemVariable(
  description: string,
  parsePem: (pem: string) => unknown,
): z.ZodType<string, string> {
  return z.string().transform((path, context) => {
    // The message below would print a private key.
    if (path.includes('-----BEGIN')) {
      context.addIssue('must be the path of a PEM file, not its text');
      return z.NEVER;
    }
    try {
      const pem = readFileSync(path, 'utf8');
      parsePem(pem);
      return pem;
    } catch (error) {
      context.addIssue(`cannot read ${description} from ${path} (${String(error)})`);
      return z.NEVER;
    }
  });
}

const certificatesVariable = createPemVariable('a PEM certificate', (pem) => new X509Certificate(pem));

const tokenUrlVariable = z.string().refine((text) => {
  const url = URL.parse(text);
  if (url === null || url.username !== '' || url.password !== '') return false;
  return url.protocol === 'https:' || (url.protocol === 'http:' && isLoopback(url.hostname));
}, 'must be an HTTPS URL without credentials, or an HTTP URL on loopback');

/** The syntax is that of RFC 7628, which reserves the name `auth`. */
const extensionsVariable = listVariable
  .pipe(z.array(z.string().regex(/^(?!auth=)[A-Za-z]+=[!-~]+$/, 'must be name=value')))
  .transform(
    (pairs) => Object.fromEntries(pairs.map((pair) => pair.split(/=(.*)/))) as Record<string, string>,
  );

/** The variables of the connection to Kafka. Refine the schema that holds them with `checkKafkaAccess`. */
export const kafkaVariables = {
  KAFKA_BROKERS: listVariable.pipe(z.array(brokerAddressSchema).min(1, 'must name a broker')),
  KAFKA_PREFIX: z
    .string()
    .regex(/^[\w.-]{1,200}$/, 'must be at most 200 ASCII letters, digits, dots, underscores and hyphens')
    .optional(),
  KAFKA_TLS: booleanVariable,
  KAFKA_TLS_CA_FILE: certificatesVariable.optional(),
  KAFKA_TLS_CERT_FILE: certificatesVariable.optional(),
  KAFKA_TLS_KEY_FILE: createPemVariable('an unencrypted PEM private key', createPrivateKey).optional(),
  KAFKA_SASL_MECHANISM: z.string().toLowerCase().pipe(z.enum(SASL_MECHANISMS)).optional(),
  KAFKA_SASL_USERNAME: z.string().optional(),
  KAFKA_SASL_PASSWORD: z.string().optional(),
  KAFKA_OAUTH_TOKEN_URL: tokenUrlVariable.optional(),
  KAFKA_OAUTH_CLIENT_ID: z.string().optional(),
  KAFKA_OAUTH_CLIENT_SECRET: z.string().optional(),
  KAFKA_OAUTH_SCOPE: z.string().optional(),
  KAFKA_OAUTH_EXTENSIONS: extensionsVariable.optional(),
};
/** The parsed values of `kafkaVariables`. */
export type KafkaConfig = z.infer<z.ZodObject<typeof kafkaVariables>>;

type VariableName = keyof KafkaConfig;
type AddIssue = (name: VariableName, message: string) => void;

const TLS_FILE_NAMES: VariableName[] = ['KAFKA_TLS_CA_FILE', 'KAFKA_TLS_CERT_FILE', 'KAFKA_TLS_KEY_FILE'];
const PASSWORD_NAMES: VariableName[] = ['KAFKA_SASL_USERNAME', 'KAFKA_SASL_PASSWORD'];
const CLIENT_NAMES: VariableName[] = [
  'KAFKA_OAUTH_TOKEN_URL',
  'KAFKA_OAUTH_CLIENT_ID',
  'KAFKA_OAUTH_CLIENT_SECRET',
];
const OAUTH_NAMES: VariableName[] = [...CLIENT_NAMES, 'KAFKA_OAUTH_SCOPE', 'KAFKA_OAUTH_EXTENSIONS'];

function checkTls(config: KafkaConfig, addIssue: AddIssue): void {
  const { KAFKA_TLS_CERT_FILE: certificate, KAFKA_TLS_KEY_FILE: key } = config;
  const fileName = TLS_FILE_NAMES.find((name) => config[name] !== undefined);
  if (fileName && !config.KAFKA_TLS) addIssue('KAFKA_TLS', `must be on with ${fileName}`);
  if (certificate && !key) addIssue('KAFKA_TLS_KEY_FILE', 'is required with KAFKA_TLS_CERT_FILE');
  if (key && !certificate) addIssue('KAFKA_TLS_CERT_FILE', 'is required with KAFKA_TLS_KEY_FILE');
  if (certificate && key && !new X509Certificate(certificate).checkPrivateKey(createPrivateKey(key)))
    addIssue('KAFKA_TLS_KEY_FILE', 'is not the key of the first certificate in KAFKA_TLS_CERT_FILE');
}

function checkSasl(config: KafkaConfig, addIssue: AddIssue): void {
  const mechanism = config.KAFKA_SASL_MECHANISM;
  const isDefined = (name: VariableName): boolean => config[name] !== undefined;
  if (mechanism === undefined) {
    const definedName = [...PASSWORD_NAMES, ...OAUTH_NAMES].find(isDefined);
    if (definedName) addIssue('KAFKA_SASL_MECHANISM', `is required with ${definedName}`);
    return;
  }
  const setting = `KAFKA_SASL_MECHANISM=${mechanism}`;
  const [requiredNames, unusedNames] =
    mechanism === 'oauthbearer' ? [CLIENT_NAMES, PASSWORD_NAMES] : [PASSWORD_NAMES, OAUTH_NAMES];
  for (const name of requiredNames) if (!isDefined(name)) addIssue(name, `is required with ${setting}`);
  for (const name of unusedNames.filter(isDefined)) addIssue(name, `must not be set with ${setting}`);
  if (!mechanism.startsWith('scram') && !config.KAFKA_TLS)
    addIssue(
      'KAFKA_TLS',
      `must be on with ${setting}, which would otherwise send the credential unencrypted`,
    );
}

/**
 * A Zod refinement that rejects an incomplete TLS or SASL `config`, which would otherwise connect with less security
 * than intended.
 */
export function checkKafkaAccess(config: KafkaConfig, context: z.RefinementCtx): void {
  const addIssue: AddIssue = (name, message) => context.addIssue({ code: 'custom', path: [name], message });
  checkTls(config, addIssue);
  checkSasl(config, addIssue);
}

function getSaslOptions(config: KafkaConfig): KafkaAccess['sasl'] {
  const {
    KAFKA_SASL_MECHANISM: mechanism,
    KAFKA_SASL_USERNAME: username,
    KAFKA_SASL_PASSWORD: password,
  } = config;
  if (mechanism !== 'oauthbearer')
    return mechanism && ({ mechanism, username, password } as KafkaAccess['sasl']);
  const getToken = createTokenProvider({
    tokenUrl: config.KAFKA_OAUTH_TOKEN_URL as string,
    clientId: config.KAFKA_OAUTH_CLIENT_ID as string,
    clientSecret: config.KAFKA_OAUTH_CLIENT_SECRET as string,
    scope: config.KAFKA_OAUTH_SCOPE,
  });
  return createOAuthBearerMechanism({ getToken, extensions: config.KAFKA_OAUTH_EXTENSIONS });
}

/** Converts `config`, which has passed `checkKafkaAccess`, to the connection options of a Kafka transport. */
export function getKafkaAccess(config: KafkaConfig): KafkaAccess {
  const { KAFKA_TLS_CA_FILE: ca, KAFKA_TLS_CERT_FILE: cert, KAFKA_TLS_KEY_FILE: key } = config;
  return {
    brokers: config.KAFKA_BROKERS,
    prefix: config.KAFKA_PREFIX,
    ssl: config.KAFKA_TLS ? { ca, cert, key } : undefined,
    sasl: getSaslOptions(config),
  };
}
