import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GATEWAY_KEY_FILE } from '../gateway-key.ts';
import { deleteKafkaData } from './kafka.ts';
import { deletePostgresData } from './postgres-data-directory.ts';

const MARKER_FILE = 'backstitch-home';

/** Throws unless `home` is missing, empty or has MARKER_FILE. A stack creates and deletes common names such as `logs` in it. */
export function assertStackHome(home: string): void {
  if (!existsSync(home) || existsSync(join(home, MARKER_FILE)) || readdirSync(home).length === 0) return;
  throw new Error(`${home} contains other files: set SAGA_HOME to a new or empty directory.`);
}

/** Creates `home` with its MARKER_FILE. */
export function ensureHome(home: string): void {
  assertStackHome(home);
  mkdirSync(join(home, 'console'), { recursive: true });
  writeFileSync(join(home, MARKER_FILE), 'The data of a Backstitch stack. `saga down --wipe` deletes it.\n');
}

/** Deletes the data of the stopped stack in `home`, and then `home` itself unless it contains other files. */
export function wipeHome(home: string): void {
  if (!existsSync(home)) return;
  assertStackHome(home);
  deleteKafkaData(home);
  deletePostgresData(home);
  for (const entry of ['postgres.secret', GATEWAY_KEY_FILE, 'console', 'logs', 'run']) {
    rmSync(join(home, entry), { recursive: true, force: true });
  }
  if (readdirSync(home).every((entry) => entry === MARKER_FILE)) rmSync(home, { recursive: true });
}
