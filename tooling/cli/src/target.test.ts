import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { findConsole, findTarget } from './target.ts';

beforeEach(() => {
  vi.stubEnv('SAGA_HOME', undefined);
  vi.stubEnv('SAGA_CONSOLE_URL', 'https://console.example.com/');
  vi.stubEnv('ADMIN_TOKEN', 'sesame');
});
afterEach(() => void vi.unstubAllEnvs());

it('uses the console at SAGA_CONSOLE_URL without a local stack', () => {
  expect(findConsole()).toEqual({
    consoleUrl: 'https://console.example.com',
    adminToken: 'sesame',
    isRemote: true,
  });
});

it.each([
  ['SAGA_HOME', '/tmp/stack', 'unset one of them'],
  ['SAGA_CONSOLE_URL', 'localhost:3000', 'must be an http or https URL'],
])('rejects %s=%s', (name, value, expectedMessage) => {
  vi.stubEnv(name, value);
  expect(findConsole).toThrow(expectedMessage);
});

it('refuses a command that needs a local stack', () => {
  expect(findTarget).toThrow('unset SAGA_CONSOLE_URL');
});
