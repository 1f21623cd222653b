import { defineConfig } from 'vitest/config';

// Separate from the other projects, because it needs Docker, Helm, etcd and the Kubernetes control plane.
export default defineConfig({
  test: {
    name: 'kubernetes',
    root: import.meta.dirname,
    testTimeout: 900_000,
    // Includes building the image.
    hookTimeout: 900_000,
    expect: { poll: { timeout: 120_000, interval: 200 } },
  },
});
