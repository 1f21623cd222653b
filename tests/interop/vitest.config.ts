import { defineConfig } from 'vitest/config';

// A separate project, because it needs `kcat` and `schemathesis` on PATH.
export default defineConfig({
  test: {
    name: 'interop',
    root: import.meta.dirname,
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 60_000, interval: 200 } },
  },
});
