// Runs the contract against a real Stripe sandbox: STRIPE_SECRET_KEY=sk_test_... pnpm test:stripe-sandbox
import { afterAll } from 'vitest';
import { contractPolicy } from './calls.ts';
import { defineStripeContract } from './stripe-contract.ts';
import { createStripeTarget } from './stripe-target.ts';

const secretKey = process.env.STRIPE_SECRET_KEY?.trim() ?? '';
if (!/^[sr]k_test_/.test(secretKey))
  throw new Error('STRIPE_SECRET_KEY must be a test key, which starts with sk_test_ or rk_test_');

const target = createStripeTarget({
  apiUrl: process.env.STRIPE_API_URL || 'https://api.stripe.com',
  secretKey,
  // A sandbox has a lower rate limit than a live account.
  policy: { ...contractPolicy, maxPerSecond: 15 },
});
afterAll(() => target.close());

// Only a browser can complete a challenge at Stripe, and no test card stays in `processing`.
defineStripeContract(target, { completesChallenges: false, delaysCharges: false });
