import {
  ApiError,
  type ConsoleClient,
  createConsoleClient,
  createEndpoint,
  UnreachableError,
} from '@backstitch/client';
import { cliName, findConsole } from './target.ts';
import { startProgress } from './terminal.ts';

const UNREACHABLE_MESSAGE = `The console does not answer. If it was killed, run \`${cliName} start console\`.`;

/**
 * Calls `action` with a client for the console, and rewrites common errors as instructions for the user.
 * If `progressLabel` is given, it is printed periodically until `action` settles.
 */
export async function callConsole<Result>(
  action: (client: ConsoleClient) => Promise<Result>,
  progressLabel?: string,
): Promise<Result> {
  const { consoleUrl, adminToken, isRemote } = findConsole();
  const endpoint = createEndpoint(`${consoleUrl}/api`, { token: adminToken, userAgent: 'saga' });
  using _progress = progressLabel ? startProgress(() => progressLabel) : undefined;
  try {
    return await action(createConsoleClient(endpoint));
  } catch (cause) {
    if (cause instanceof UnreachableError)
      throw new Error(isRemote ? 'The console at SAGA_CONSOLE_URL does not answer.' : UNREACHABLE_MESSAGE, {
        cause,
      });
    if (!(cause instanceof ApiError)) throw cause;
    if (cause.status === 401) throw new Error('Set ADMIN_TOKEN to the one that the stack was started with.');
    if (/^There is no route \w+ \/api\/(faults|parts)/.test(cause.message))
      throw new Error('Faults, kill and start exist only in a stack started with FAULTS=on.');
    throw cause;
  }
}

/** Returns the id of the order that `reference` identifies. It is a full id, or the last six characters of one. */
export async function findOrderId(client: ConsoleClient, reference: string): Promise<string> {
  const suffix = reference.trim().toLowerCase();
  if (suffix.length === 36) return suffix;
  if (!/^[0-9a-f]{6}$/.test(suffix)) throw new Error('Pass an order id, or its last six characters.');
  // The search also matches idempotency keys, so its results are filtered by id.
  const { items } = await client.searchOrders({ q: suffix });
  const ids = items.map(({ id }) => id).filter((id) => id.endsWith(suffix));
  if (ids[0] === undefined) throw new Error(`No order's id ends in ${suffix}.`);
  if (ids.length === 1) return ids[0];
  throw new Error(`The ids of ${ids.length} orders end in ${suffix}. Choose from ${ids.join(', ')}.`);
}

/** Throws if any service is `unreachable`. Used after an action that must reach every service. */
export function assertAllReachable({ unreachable }: { unreachable: string[] }): void {
  if (unreachable.length === 0) return;
  throw new Error(`Incomplete, since ${unreachable.join(' and ')} did not answer. Retry when all are up.`);
}

/** Returns the shop's currency, or undefined if the console does not know it. */
export function findCurrency(client: ConsoleClient): Promise<string | undefined> {
  return client.getHealth().then(
    ({ gateway }) => gateway?.currency,
    () => undefined,
  );
}
