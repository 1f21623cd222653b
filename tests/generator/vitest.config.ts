import { defineConfig } from 'vitest/config';

// A separate project, because it runs the unit tests again in a copy of the repository.
export default defineConfig({
  test: {
    name: 'generator',
    root: import.meta.dirname,
    // Each test builds on the state that the earlier ones have left.
    bail: 1,
    testTimeout: 400_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 90_000, interval: 200 } },
  },
});
