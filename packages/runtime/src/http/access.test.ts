import { expect, it, vi } from 'vitest';
import { requireAllowedHost } from './access.ts';

const guard = requireAllowedHost({ ALLOWED_HOSTS: ['App.example'] });

it.each([
  { host: 'localhost:1' },
  { host: 'APP.example:1' },
  { host: 'localhost:1', origin: 'http://localhost:1' },
  { host: 'localhost:1', origin: 'https://app.example' },
])('accepts %o', (headers) => {
  const next = vi.fn();
  guard({ headers }, {}, next);
  expect(next).toHaveBeenCalledWith();
});

it.each([
  [{}, 'Host'],
  [{ host: 'other.example' }, 'Host'],
  [{ host: 'localhost:1', origin: 'http://localhost:2' }, 'Origin'],
  [{ host: 'localhost:1', origin: 'null' }, 'Origin'],
])('rejects %o because of its %s', (headers, headerName) => {
  expect(() => guard({ headers }, {}, vi.fn())).toThrow(`This ${headerName} is not allowed`);
});
