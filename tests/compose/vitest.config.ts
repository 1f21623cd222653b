import { defineConfig } from 'vitest/config';

// Separate from the other projects, because only this one needs Docker.
export default defineConfig({
  test: {
    name: 'compose',
    root: import.meta.dirname,
    testTimeout: 240_000,
    // Includes building the image.
    hookTimeout: 900_000,
    expect: { poll: { timeout: 60_000, interval: 200 } },
  },
});
