import { mkdtempDisposableSync, readdirSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { GATEWAY_KEY_FILE, resolveGatewayKey } from './gateway-key.ts';

const createDirectory = () => mkdtempDisposableSync(join(tmpdir(), 'backstitch-key-'));

it('generates one private key for each directory', () => {
  using first = createDirectory();
  using second = createDirectory();
  const key = resolveGatewayKey({}, first.path);
  expect(resolveGatewayKey({ GATEWAY_API_KEY: ' ' }, first.path)).toBe(key);
  expect(resolveGatewayKey({}, second.path)).not.toBe(key);
  expect(readdirSync(first.path)).toEqual([GATEWAY_KEY_FILE]);
  expect(statSync(join(first.path, GATEWAY_KEY_FILE)).mode & 0o777).toBe(0o600);
});
