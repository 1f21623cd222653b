import { createConsoleClient, createEndpoint } from '@backstitch/client';
import { readJsonLines } from '@backstitch/client/json-lines';

const TOKEN_STORAGE_KEY = 'admin-token';
const token = sessionStorage.getItem(TOKEN_STORAGE_KEY) ?? undefined;

export const client = createConsoleClient(createEndpoint(`${location.origin}/api`, { token }));

/** Stores `candidate` for this tab and reloads the page. Rejects if the console refuses the token. */
export async function submitToken(candidate: string): Promise<void> {
  await createEndpoint(client.api.url, { token: candidate }).call('GET', '/actions');
  sessionStorage.setItem(TOKEN_STORAGE_KEY, candidate);
  location.reload();
}

/**
 * Calls `onLine` for each line of the NDJSON response of `path`. It uses `fetch`, because an `EventSource`
 * cannot send the token.
 */
export async function streamLines<Line>(
  path: string,
  signal: AbortSignal,
  onLine: (line: Line) => void,
): Promise<void> {
  const headers = new Headers(token === undefined ? {} : { Authorization: `Bearer ${token}` });
  const response = await fetch(client.api.url + path, { signal, headers, cache: 'no-store' });
  for await (const line of readJsonLines<Line>(response)) onLine(line);
}
