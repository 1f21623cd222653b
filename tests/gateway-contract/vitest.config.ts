import { defineConfig } from 'vitest/config';

// A separate project, because it needs `stripe-mock`, and a `python` that has localstripe, on PATH.
export default defineConfig({
  test: {
    name: 'gateway-contract',
    root: import.meta.dirname,
    include: ['*.test.ts'],
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
