import * as contracts from '@backstitch/contracts';
import type { Operations } from '@backstitch/contracts/specs/operation';
import {
  challengeOperation,
  idempotencyKeyHeaderSchema,
  productNotFoundProblem,
} from '@backstitch/contracts/specs/service-operations';
import { z } from 'zod';
import * as operatorApi from '../index.ts';

const deadLetterOperation = {
  body: operatorApi.deadLetterSelectionSchema,
  example: {},
  replies: { 200: operatorApi.affectedSchema },
  problems: { 404: 'There is no such dead letter.' },
};
const processOperation = {
  replies: { 200: operatorApi.processListSchema },
  problems: { 404: 'No supervisor has this part.' },
};
const trafficReplies = { replies: { 200: z.object({ traffic: operatorApi.trafficSchema.nullable() }) } };
const scenarioProblems = {
  404: 'There is no such scenario.',
  409: 'Another is running, or it needs FAULTS=on.',
};
const scenarioRunReplies = { replies: { 200: z.object({ run: operatorApi.scenarioRunSchema.nullable() }) } };
const faultReplies = { replies: { 200: operatorApi.faultListSchema } };

/** The console's own routes under `/api`. */
export const operatorOperations: Operations = {
  'GET /health': { summary: 'Read the health of every part', replies: { 200: operatorApi.healthSchema } },
  'GET /orders': {
    summary: 'Search orders, newest first',
    query: contracts.orderQuerySchema,
    replies: { 200: contracts.orderPageSchema },
  },
  'GET /orders/{id}/timeline': {
    summary: 'Read the steps of every service',
    replies: { 200: operatorApi.timelineSchema },
    problems: { 404: 'There is no such order.' },
  },
  'POST /orders/{id}/resolve': {
    summary: 'Retry the step that an order waits for, or record that it was settled by other means',
    body: operatorApi.resolveRequestSchema,
    example: { action: 'retry', note: 'The gateway is reachable again.' },
    replies: { 200: operatorApi.resolutionSchema },
    problems: { 404: 'There is no such order.', 409: 'No step is waiting, or the step cannot be settled.' },
  },
  'GET /orders/{id}/audit': { summary: 'Audit one order', replies: { 200: operatorApi.auditReportSchema } },
  'POST /orders/{id}/challenge': challengeOperation,
  'PUT /products/{sku}': {
    summary: 'Add a product, or change its name and price',
    body: contracts.productRequestSchema,
    example: { name: 'Enamel mug', priceCents: 1_200, initialStock: 100 },
    replies: { 200: contracts.productViewSchema },
  },
  'POST /products/{sku}/restocks': {
    summary: 'Add stock, once for each key',
    headers: idempotencyKeyHeaderSchema,
    body: contracts.restockRequestSchema,
    example: { quantity: 10 },
    replies: { 200: contracts.productViewSchema },
    problems: { ...productNotFoundProblem, 422: 'The key was used for another restock or adjustment.' },
  },
  'POST /products/{sku}/adjustments': {
    summary: 'Add or remove available stock, once for each key',
    headers: idempotencyKeyHeaderSchema,
    body: contracts.adjustmentRequestSchema,
    example: { quantity: -1 },
    replies: { 200: contracts.productViewSchema },
    problems: {
      ...productNotFoundProblem,
      409: 'Fewer units are available.',
      422: 'The key was used for another restock or adjustment.',
    },
  },
  'GET /audit': {
    summary: 'Check that no money and no stock is missing',
    query: operatorApi.auditQuerySchema,
    replies: { 200: operatorApi.auditReportSchema },
  },
  'POST /reconcile': {
    summary: "Correct the services against the providers' records",
    body: operatorApi.reconcileRequestSchema,
    example: { dryRun: true },
    replies: { 200: operatorApi.reconcileReportSchema },
  },
  'POST /erasures': {
    summary: 'Erase an e-mail address from all of its orders',
    body: contracts.erasureRequestSchema,
    example: { email: 'former-customer@example.com' },
    replies: { 200: operatorApi.erasureReportSchema },
  },
  'PUT /breakers/{dependency}': {
    summary: 'Force a breaker open or closed, or return it to automatic mode',
    body: operatorApi.breakerRequestSchema,
    example: { mode: 'auto' },
    replies: { 200: z.object({ replicas: z.array(operatorApi.dependencyStatusSchema) }) },
  },
  'GET /dead-letters': { summary: 'List dead letters', replies: { 200: operatorApi.deadLetterListSchema } },
  'GET /dead-letters/{deadLetterId}': {
    summary: "Read a dead letter's headers and payload",
    replies: { 200: operatorApi.deadLetterRecordSchema },
    problems: deadLetterOperation.problems,
  },
  'POST /dead-letters/redrive': {
    summary: 'Retry one dead letter, or all, and report the result',
    ...deadLetterOperation,
    replies: { 200: operatorApi.redriveReportSchema },
  },
  'POST /dead-letters/discard': {
    summary: 'Discard one unreadable dead letter, or all',
    ...deadLetterOperation,
  },
  'POST /replay': {
    summary: 'Send the retained events again',
    body: operatorApi.replayRequestSchema,
    example: { since: new Date().toISOString() },
    replies: { 200: operatorApi.affectedSchema },
  },
  'GET /actions': {
    summary: 'List what operators did',
    replies: { 200: operatorApi.operatorActionListSchema },
  },
  'GET /live': {
    summary: 'Stream health and counters',
    replies: { 200: operatorApi.liveFrameSchema },
    streams: true,
  },
  'POST /live/audit': {
    summary: 'Audit all orders for the live view',
    replies: { 200: operatorApi.liveAuditSchema },
  },
  'GET /traffic': { summary: 'Read the generated traffic', ...trafficReplies },
  'PUT /traffic': {
    summary: 'Generate orders',
    body: operatorApi.trafficRequestSchema,
    example: { ratePerSecond: 5, seconds: 10 },
    ...trafficReplies,
  },
  'DELETE /traffic': { summary: 'Stop generating orders', ...trafficReplies },
  'GET /scenarios': { summary: 'List the scenarios', replies: { 200: operatorApi.scenarioListSchema } },
  'POST /scenarios/{scenario}/run': {
    summary: 'Run a scenario until it ends or the client disconnects',
    replies: { 200: operatorApi.scenarioLineSchema },
    streams: true,
    problems: scenarioProblems,
  },
  'POST /scenarios/{scenario}/start': {
    summary: 'Start a scenario in the background',
    replies: { 202: operatorApi.scenarioRunSchema },
    problems: scenarioProblems,
  },
  'GET /scenarios/run': { summary: 'Read the current or last run of a scenario', ...scenarioRunReplies },
  'DELETE /scenarios/run': { summary: 'Stop the running scenario', ...scenarioRunReplies },
  'GET /faults': { summary: 'List the active faults (FAULTS=on)', ...faultReplies },
  'POST /faults': {
    summary: 'Inject a fault (FAULTS=on)',
    body: operatorApi.faultRequestSchema,
    example: { target: 'gateway', kind: 'slow', seconds: 10 },
    replies: { 201: operatorApi.faultSchema },
  },
  'DELETE /faults': {
    summary: 'End every fault, and release every forced breaker (FAULTS=on)',
    ...faultReplies,
  },
  'DELETE /faults/{faultId}': { summary: 'End one fault (FAULTS=on)', ...faultReplies },
  'POST /faults/repair': {
    summary: 'Undo sabotage, and audit (FAULTS=on)',
    replies: { 200: operatorApi.repairReportSchema },
  },
  'POST /parts/{part}/kill': {
    summary: 'Kill a part (FAULTS=on)',
    body: operatorApi.killRequestSchema,
    example: { seconds: 5 },
    ...processOperation,
  },
  'POST /parts/{part}/start': {
    summary: 'Start a part (FAULTS=on)',
    body: operatorApi.startRequestSchema,
    example: {},
    ...processOperation,
  },
};
