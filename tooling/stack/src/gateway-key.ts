import { randomBytes } from 'node:crypto';
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const GATEWAY_KEY_FILE = 'gateway.secret';

/** Returns the random key that is stored in `directory`. The first call creates it. */
function readOrCreateKey(directory: string): string {
  const keyFile = join(directory, GATEWAY_KEY_FILE);
  if (!existsSync(keyFile)) {
    // Two containers can start at once. `link` publishes a complete file atomically, and never replaces one.
    const temporaryFile = `${keyFile}.${randomBytes(8).toString('hex')}`;
    writeFileSync(temporaryFile, randomBytes(32).toString('hex'), { mode: 0o600, flush: true });
    try {
      linkSync(temporaryFile, keyFile);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    } finally {
      rmSync(temporaryFile);
    }
  }
  return readFileSync(keyFile, 'utf8');
}

/** Returns the GATEWAY_API_KEY of `env` or, if that is unset or blank, the key that is stored in `directory`. */
export function resolveGatewayKey(env: NodeJS.ProcessEnv, directory: string): string {
  return env.GATEWAY_API_KEY?.trim() || readOrCreateKey(directory);
}
