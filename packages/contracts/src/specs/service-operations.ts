import { z } from 'zod';
import * as contracts from '../index.ts';
import type { Operation, Operations } from './operation.ts';

const EXAMPLE_ORDER_ID = '01a2c3e4-5f60-7000-8000-000000000000';

/** The console's viewer replaces this example with a new key for each request. */
export const exampleKeySchema = contracts.idempotencyKeySchema.meta({ examples: ['example-key'] });
export const idempotencyKeyHeaderSchema = z.object({ 'Idempotency-Key': exampleKeySchema });
const preferHeaderSchema = z.object({
  Prefer: z
    .string()
    .optional()
    .describe(
      `wait=N delays the response until the order is final, for N seconds, and at most ${contracts.limits.waitSeconds}.`,
    ),
});
const readinessSchema = z.object({
  ready: z.boolean(),
  checks: z.record(z.string(), z.boolean()),
  reason: z.string().optional().describe('Why it is not ready.'),
});
const orderNotFoundProblem = { 404: "There is no such order, or it is another customer's." };
export const productNotFoundProblem = { 404: 'There is no such product.' };

export const healthOperations: Operations = {
  'GET /healthz': { summary: 'Check liveness', replies: { 200: z.object({ alive: z.boolean() }) } },
  'GET /readyz': {
    summary: 'Check readiness',
    query: z.object({
      exclude: z
        .string()
        .optional()
        .meta({ description: 'A check that need not pass. It can be repeated.', examples: ['kafka'] }),
    }),
    replies: { 200: readinessSchema, 503: readinessSchema },
  },
};

export const orderOperations: Operations = {
  'POST /orders': {
    summary: 'Place an order',
    isAuthenticated: true,
    headers: idempotencyKeyHeaderSchema.extend(preferHeaderSchema.shape),
    body: contracts.orderRequestSchema,
    example: { email: 'ada@example.com', items: [{ sku: 'MUG', quantity: 2 }], paymentMethod: 'card_ok' },
    replies: { 202: contracts.orderViewSchema },
    problems: {
      422: 'The key was used with other content, or a SKU is unknown.',
      429: 'Too many orders are pending, in total or for this customer. Send the same request again.',
    },
  },
  'GET /orders/{id}': {
    summary: 'Read an order',
    isAuthenticated: true,
    headers: preferHeaderSchema,
    replies: { 200: contracts.orderViewSchema },
    problems: orderNotFoundProblem,
  },
  'POST /orders/{id}/cancel': {
    summary: 'Cancel an order, and refund it if it was paid',
    isAuthenticated: true,
    headers: preferHeaderSchema,
    replies: { 202: contracts.orderViewSchema },
    problems: { ...orderNotFoundProblem, 409: 'The order is being completed. Retry once it is COMPLETED.' },
  },
};

export const ownOrderOperations: Operations = {
  'GET /orders': {
    summary: "List the customer's own orders, newest first",
    isAuthenticated: true,
    query: contracts.ownOrderQuerySchema,
    replies: { 200: contracts.ownOrderPageSchema },
    problems: { 404: 'AUTH_ISSUER is not set, so there are no customers.' },
  },
};

export const catalogOperations: Operations = {
  'GET /products': {
    summary: 'List products; the Link header leads to the next page',
    query: contracts.productQuerySchema,
    replies: { 200: z.array(contracts.productViewSchema) },
  },
  'GET /products/{sku}': {
    summary: 'Read a product and its stock',
    replies: { 200: contracts.productViewSchema },
    problems: productNotFoundProblem,
  },
  'GET /products/{sku}/recommendations': {
    summary: 'Recommend other products',
    replies: { 200: contracts.recommendationsSchema },
    problems: productNotFoundProblem,
  },
};

export const quoteOperations: Operations = {
  'POST /quotes': {
    summary: 'Quote prices; an unknown SKU is omitted',
    body: contracts.quoteRequestSchema,
    example: { skus: ['MUG'] },
    replies: { 200: contracts.quoteSchema },
  },
};

export const paymentOperations: Operations = {
  'GET /payments/{orderId}': {
    summary: "Read an order's payment",
    isAuthenticated: true,
    replies: { 200: contracts.paymentViewSchema },
    problems: { 404: "There is no payment for this order, or it is another customer's." },
  },
};

export const webhookOperations: Operations = {
  'POST /webhooks/stripe': {
    summary: "Receive one of Stripe's events (GATEWAY=stripe)",
    headers: z.object({
      'Stripe-Signature': z.string().describe('The signature of the body, which Stripe computes.'),
    }),
    replies: { 200: z.object({ received: z.literal(true) }) },
    problems: { 400: 'Stripe-Signature does not match the body.' },
  },
};

export const challengeOperation: Operation = {
  summary: "Pass or fail an order's 3-D Secure challenge at the simulated Stripe",
  body: contracts.challengeRequestSchema,
  example: { outcome: 'succeeded' },
  replies: { 200: contracts.challengeRequestSchema },
  problems: { 409: 'The order has no open challenge.' },
};

export const ledgerOperations: Operations = {
  'GET /ledger/{orderId}': {
    summary: 'Read what the providers recorded for an order',
    replies: { 200: contracts.ledgerEntrySchema },
  },
};

const { chargeReplySchema, lookupReplySchema, mailReplySchema } = contracts;
const gatewayKeyProblem = { 401: 'GATEWAY_API_KEY is set, and was not sent as a bearer token.' };

export const providerOperations: Operations = {
  'POST /gateway/charges': {
    summary: 'Charge a test card, once for each key',
    headers: idempotencyKeyHeaderSchema,
    body: contracts.chargeRequestSchema,
    example: { orderId: EXAMPLE_ORDER_ID, amountCents: 1_200, paymentToken: 'card_declined' },
    replies: { 200: chargeReplySchema, 402: chargeReplySchema, 409: chargeReplySchema },
    problems: gatewayKeyProblem,
  },
  'GET /gateway/charges/{key}': {
    summary: 'Look up a charge by its key',
    replies: { 200: lookupReplySchema, 404: lookupReplySchema },
    problems: gatewayKeyProblem,
  },
  'POST /gateway/reversals': {
    summary: "Refund a key's charge, or bar one that has not arrived",
    headers: idempotencyKeyHeaderSchema,
    body: contracts.reversalRequestSchema,
    example: { orderId: EXAMPLE_ORDER_ID },
    replies: { 200: contracts.reversalReplySchema },
    problems: gatewayKeyProblem,
  },
  'POST /stripe/challenges/{orderId}': challengeOperation,
  'POST /mailer/mails': {
    summary: 'Send a confirmation, once for each key',
    headers: idempotencyKeyHeaderSchema,
    body: contracts.mailRequestSchema,
    example: { orderId: EXAMPLE_ORDER_ID, to: 'ada@example.com', totalCents: 1_200 },
    replies: { 200: mailReplySchema, 422: mailReplySchema },
  },
  'GET /mailer/status': {
    summary: 'Probe the mailer',
    replies: { 200: z.object({ accepting: z.boolean() }) },
  },
  'GET /recommender': {
    summary: 'Rank other SKUs',
    query: z.object({ sku: contracts.skuSchema.meta({ examples: ['MUG'] }) }),
    replies: { 200: contracts.recommenderReplySchema },
  },
};
