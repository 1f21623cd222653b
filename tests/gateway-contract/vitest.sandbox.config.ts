import { defineConfig } from 'vitest/config';

// The only tests that reach Stripe. No other configuration includes their file.
export default defineConfig({
  test: {
    name: 'stripe-sandbox',
    root: import.meta.dirname,
    include: ['stripe.sandbox.ts'],
    testTimeout: 300_000,
  },
});
