import type { Mechanism } from 'kafkajs';
import { getErrorMessage } from '../errors.ts';
import { KafkaAccessError } from './access-error.ts';

/** The options of `createOAuthBearerMechanism`. */
export interface OAuthBearerOptions {
  /** Returns an access token. It is called for each connection, and again 10 s before that connection's session ends. */
  getToken(): Promise<string>;
  /** SASL extensions, such as Confluent Cloud's `logicalCluster` and `identityPoolId`. */
  extensions?: Record<string, string>;
}

/** kafkajs exchanges SASL messages with their 32-bit length in front. */
const LENGTH_BYTES = 4;

/** Encodes the client's message of RFC 7628, section 3.1. */
function encodeMessage(token: string, extensions: Record<string, string>): Buffer {
  const pairs = Object.entries({ auth: `Bearer ${token}`, ...extensions }).map((pair) => pair.join('='));
  const message = Buffer.from(['n,,', ...pairs, '', ''].join('\x01'));
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeInt32BE(message.length);
  return Buffer.concat([length, message]);
}

/**
 * Returns the `sasl` option of `kafkaTransport` for OAUTHBEARER. kafkajs's own implementation ignores the response in
 * which a broker rejects a token, so that only a closed connection is reported.
 */
export function createOAuthBearerMechanism({ getToken, extensions = {} }: OAuthBearerOptions): Mechanism {
  return {
    mechanism: 'oauthbearer',
    authenticationProvider: ({ saslAuthenticate }) => ({
      async authenticate() {
        const token = await getToken().catch((cause: unknown) => {
          throw new KafkaAccessError(`No access token for Kafka: ${getErrorMessage(cause)}`, { cause });
        });
        // The response is empty, unless it is a JSON object with the reason for the rejection.
        const rejection = await saslAuthenticate({
          request: { encode: () => encodeMessage(token, extensions) },
          response: { decode: (bytes) => bytes.subarray(LENGTH_BYTES), parse: String },
        });
        if (rejection) throw new KafkaAccessError(`Kafka refused the access token: ${rejection}`);
      },
    }),
  };
}
