import { ApiError, createEndpoint, type Endpoint, UnreachableError } from '@backstitch/client';
import { type ServiceName, serviceNames } from '@backstitch/operator-api';
import type { Config } from '../config.ts';
import { getVariablePrefix } from '../service-variables.ts';

type ServiceRequest = [service: ServiceName, ...request: Parameters<Endpoint['call']>];

/** The HTTP clients of the services. The methods reject with `UnreachableError` if no replica responds. */
export interface ServiceClients {
  readonly publicPorts: Record<ServiceName, Endpoint>;
  /** The operator port of each replica. DNS discovery replaces these arrays, so read one for each request. */
  readonly replicas: Record<ServiceName, Endpoint[]>;
  /** Tries the replicas in order, and returns the first response. For state in their shared database. */
  requestAnyReplica<Body>(...request: ServiceRequest): Promise<Body>;
  /** Like `requestAnyReplica`, but tries no other replica once one may have carried out the request. */
  requestOneReplica<Body>(...request: ServiceRequest): Promise<Body>;
  /** Returns the response of each reachable replica. For state in a replica's memory. */
  requestAllReplicas<Body>(...request: ServiceRequest): Promise<Body[]>;
}

export function isOutage(error: unknown): boolean {
  return error instanceof UnreachableError || (error instanceof ApiError && error.status === 503);
}

/** Returns whether the request that failed with `error` may have taken effect. */
export function isOutcomeUnknown(error: unknown): error is UnreachableError {
  return error instanceof UnreachableError && error.failure !== 'refused';
}

/** A `.catch` handler that converts an outage to null, and rethrows any other `error`. */
export function ignoreOutage(error: unknown): null {
  if (isOutage(error)) return null;
  throw error;
}

/** Returns the error that names `service` and the cause of its outage. `errors` has one error for each replica. */
export function createOutageError(service: ServiceName, errors: unknown[]): UnreachableError {
  const failure = errors.find(isOutcomeUnknown)?.failure ?? 'refused';
  const cause = {
    refused: errors.some((error) => error instanceof ApiError)
      ? 'is not ready, or cannot reach its database'
      : 'is down',
    timeout: 'did not answer in time',
    broken: 'closed the connection before it answered',
  }[failure];
  return new UnreachableError(`The ${service} service ${cause}.`, { failure });
}

/** Returns the endpoint of `url`. If that is undefined, `service` is not deployed, and every request is refused. */
function createPublicEndpoint(service: ServiceName, url: string | undefined): Endpoint {
  if (url !== undefined) return createEndpoint(url);
  const rejectRequest = (): Promise<never> => Promise.reject(createOutageError(service, []));
  return { url: '', send: rejectRequest, call: rejectRequest };
}

function mapServices<Value>(createValue: (service: ServiceName) => Value): Record<ServiceName, Value> {
  return Object.fromEntries(serviceNames.map((name) => [name, createValue(name)])) as Record<
    ServiceName,
    Value
  >;
}

export function createServiceClients(config: Config): ServiceClients {
  const replicas = mapServices((service) =>
    config[`${getVariablePrefix(service)}_OPERATOR_URLS`].map((url) =>
      createEndpoint(url, { token: config.ADMIN_TOKEN }),
    ),
  );

  async function requestInTurn<Body>(
    [service, ...request]: ServiceRequest,
    shouldStop: (error: unknown) => boolean,
  ): Promise<Body> {
    const errors: unknown[] = [];
    for (const replica of replicas[service]) {
      try {
        return await replica.call<Body>(...request);
      } catch (error) {
        if (!isOutage(error)) throw error;
        errors.push(error);
        if (shouldStop(error)) break;
      }
    }
    throw createOutageError(service, errors);
  }

  return {
    publicPorts: mapServices((service) =>
      createPublicEndpoint(service, config[`${getVariablePrefix(service)}_URL`]),
    ),
    replicas,
    requestAnyReplica: (...request) => requestInTurn(request, () => false),
    requestOneReplica: (...request) => requestInTurn(request, isOutcomeUnknown),

    async requestAllReplicas<Body>(...[service, method, path, options]: ServiceRequest) {
      const results = await Promise.allSettled(
        replicas[service].map((replica) =>
          replica.call<Body>(method, path, { timeoutMs: 5_000, ...options }),
        ),
      );
      const errors = results.flatMap((result) => (result.status === 'rejected' ? [result.reason] : []));
      for (const error of errors) ignoreOutage(error);
      if (errors.length === results.length) throw createOutageError(service, errors);
      return results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
    },
  };
}
