import { defineConfig } from 'vitest/config';

// Separate from the other projects, because only this one needs the package registries.
export default defineConfig({
  test: {
    name: 'install',
    root: import.meta.dirname,
    testTimeout: 300_000,
    hookTimeout: 900_000,
    expect: { poll: { timeout: 60_000, interval: 200 } },
  },
});
