import { type ConsoleClient, createConsoleClient, createEndpoint } from '@backstitch/client';
import type { Config } from '../config.ts';

export function getLocalApiUrl({ HOST, PORT }: Config): string {
  if (HOST === '0.0.0.0' || HOST === '::') return `http://127.0.0.1:${PORT}/api`;
  return `http://${HOST.includes(':') ? `[${HOST}]` : HOST}:${PORT}/api`;
}

/** Creates a client of this console's own API. Its requests appear in the action log under `userAgent`. */
export function createSelfClient(config: Config, userAgent: string): ConsoleClient {
  return createConsoleClient(
    createEndpoint(getLocalApiUrl(config), { token: config.ADMIN_TOKEN, userAgent }),
  );
}
