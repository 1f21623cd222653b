import { defineConfig } from 'vitest/config';

// A separate project, because it needs `mailpit` on PATH.
export default defineConfig({
  test: {
    name: 'smtp',
    root: import.meta.dirname,
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 60_000, interval: 100 } },
  },
});
