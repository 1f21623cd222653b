import { setTimeout as sleep } from 'node:timers/promises';
import type {
  CallOptions,
  CallPolicy,
  CallResult,
  Dependency,
  DependencyListener,
  Operation,
} from '@backstitch/resilience';
import { createDependency } from '@backstitch/resilience';
import Stripe from 'stripe';
import { classifyError, isCredentialsRejection } from './errors.ts';
import { type Page, pageSchema } from './replies.ts';

export interface StripeClientOptions {
  secretKey: string;
  /** The origin of the API. The default is Stripe's. */
  apiUrl?: string | undefined;
  policy: CallPolicy;
  /** The dependency's name. The default is `gateway`. */
  name?: string;
  onEvent?: DependencyListener;
}

/** Sends one request with `stripe`, and returns its parsed reply. `options` holds the request's timeout. */
export type SendWithSdk<Value> = (stripe: Stripe, options: Stripe.RequestOptions) => Promise<Value>;
/** The parameters that select one page of a list. */
export type PageParameters = { limit: number; starting_after?: string };

/** The official SDK behind a circuit breaker. */
export interface StripeClient extends Dependency {
  /** Runs `send` at most once. It never rejects: a failure is returned as a `CallFailure`. */
  request<Value>(send: SendWithSdk<Value>, options?: CallOptions): Promise<CallResult<Value>>;
  /** Returns the items of all pages of a list, with one call for each page. */
  listAll(
    listPage: (stripe: Stripe, page: PageParameters, options: Stripe.RequestOptions) => Promise<unknown>,
    options?: CallOptions,
  ): Promise<CallResult<Page['data']>>;
  /** Returns whether Stripe's latest reply was a rejection of the key. */
  isKeyRejected(): boolean;
}

/** The largest page that Stripe returns. */
export const PAGE_SIZE = 100;
const MAX_ADMISSION_WAIT_MS = 250;
const MAX_ADMISSION_WAITS = 20;

function createSdk(secretKey: string, apiUrl: string | undefined): Stripe {
  const url = apiUrl === undefined ? undefined : new URL(apiUrl);
  const protocol = url?.protocol === 'http:' ? 'http' : 'https';
  return new Stripe(secretKey, {
    ...(url && { protocol, host: url.hostname, port: url.port || (protocol === 'http' ? 80 : 443) }),
    // Only the job runner retries. The SDK's default HTTP client would still resend after a connection reset.
    maxNetworkRetries: 0,
    httpClient: Stripe.createFetchHttpClient(),
    telemetry: false,
  });
}

export function createStripeClient({
  secretKey,
  apiUrl,
  name = 'gateway',
  ...options
}: StripeClientOptions): StripeClient {
  const stripe = createSdk(secretKey, apiUrl);
  let latestStatus: number | undefined;
  stripe.on('response', ({ status }: Stripe.ResponseEvent) => {
    latestStatus = status;
  });

  function createOperation<Value>(send: SendWithSdk<Value>): Operation<Value> {
    // The breaker reports the timeout. That of the SDK comes later, and only closes the connection.
    return ({ timeLeftMs }) =>
      send(stripe, { timeout: timeLeftMs + 100 }).then((value) => ({ ok: true, value }), classifyError);
  }

  const probe = createOperation(async (sdk, sdkOptions) =>
    pageSchema.parse(await sdk.paymentIntents.list({ limit: 1 }, sdkOptions)),
  );
  const dependency = createDependency({ ...options, name, probe });

  /**
   * A call that the rate limit blocks briefly waits here. A job makes several calls, and under a backlog it would
   * otherwise lose the next token to another job each time, and never reach its last call.
   */
  const request: StripeClient['request'] = async (send, callOptions) => {
    for (let waitCount = 0; ; waitCount++) {
      const result = await dependency.call(createOperation(send), callOptions);
      const waitMs = !result.ok && result.kind === 'blocked' ? (result.retryAfterMs ?? Infinity) : Infinity;
      if (waitMs > MAX_ADMISSION_WAIT_MS || waitCount === MAX_ADMISSION_WAITS) return result;
      await sleep(waitMs);
    }
  };

  const listAll: StripeClient['listAll'] = async (listPage, callOptions) => {
    const items: Page['data'] = [];
    for (let durationMs = 0; ; ) {
      const page = { limit: PAGE_SIZE, starting_after: items.at(-1)?.id };
      const result = await request(
        async (sdk, sdkOptions) => pageSchema.parse(await listPage(sdk, page, sdkOptions)),
        callOptions,
      );
      if (!result.ok) return result;
      items.push(...result.value.data);
      durationMs += result.durationMs;
      if (!result.value.has_more) return { ok: true, value: items, durationMs };
    }
  };

  return { ...dependency, request, listAll, isKeyRejected: () => isCredentialsRejection(latestStatus) };
}
