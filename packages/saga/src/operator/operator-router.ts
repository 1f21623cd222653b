import type { Messaging } from '@backstitch/messaging';
import type { Dependency } from '@backstitch/resilience';
import { HttpProblem, validateRequestValue } from '@backstitch/runtime';
import { Router } from 'express';
import { stallThresholds } from '../decision.ts';
import type { History } from '../history-entry.ts';
import {
  barrierRequestSchema,
  breakerRequestSchema,
  deadLetterIdSchema,
  deadLetterSelectionSchema,
  replayRequestSchema,
  sagaIdSchema,
  sagaIdsSchema,
} from '../operator-schemas.ts';
import type { SetBreakerMode } from './breaker-modes.ts';

const BARRIER_TIMEOUT_MS = 3_000;
const LISTED_DEAD_LETTER_COUNT = 200;

interface OperatorRouterOptions {
  messaging: Messaging<never, unknown>;
  dependencies: Dependency[];
  setBreakerMode: SetBreakerMode;
  loadHistory(sagaId: string): Promise<History>;
}

/** Returns the operator routes for a participant's histories, breakers, dead letters and outbox. */
export function createOperatorRouter(options: OperatorRouterOptions): Router {
  const { messaging, dependencies, setBreakerMode, loadHistory } = options;
  return Router()
    .get('/history/:id', async (request, response) => {
      response.json(await loadHistory(validateRequestValue(sagaIdSchema, request.params.id, 'id')));
    })
    .put('/breakers/:name', async (request, response) => {
      const dependency = dependencies.find(({ name }) => name === request.params.name);
      if (dependency === undefined) throw new HttpProblem(404, 'This service has no such breaker.');
      await setBreakerMode(dependency, validateRequestValue(breakerRequestSchema, request.body).mode);
      response.json(dependency.snapshot());
    })
    .get('/dead-letters', async (_request, response) => {
      const { deadLetters: total } = await messaging.getBacklog(stallThresholds);
      response.json({ items: await messaging.listDeadLetters(LISTED_DEAD_LETTER_COUNT), total });
    })
    .get('/dead-letters/:id', async (request, response) => {
      const id = validateRequestValue(deadLetterIdSchema, request.params.id, 'id');
      const record = await messaging.findDeadLetterRecord(id);
      response.json({
        record: record && { headers: record.headers, valueBase64: record.value?.toString('base64') },
      });
    })
    .post('/dead-letters/redrive', async (request, response) => {
      const { id } = validateRequestValue(deadLetterSelectionSchema, request.body);
      response.json(await messaging.redriveDeadLetters(id));
    })
    .post('/dead-letters/discard', async (request, response) => {
      const { id } = validateRequestValue(deadLetterSelectionSchema, request.body);
      response.json({ affected: await messaging.discardDeadLetters(id) });
    })
    .post('/replay', async (request, response) => {
      const { since } = validateRequestValue(replayRequestSchema, request.body);
      response.json({ affected: await messaging.replay(new Date(since)) });
    })
    .post('/unfinished-work', async (request, response) => {
      const { ids } = validateRequestValue(sagaIdsSchema, request.body);
      response.json({ ids: await messaging.findKeysWithPendingWork(ids) });
    })
    .post('/barrier', async (request, response) => {
      const { until } = validateRequestValue(barrierRequestSchema, request.body);
      const waitForBarrier = until === 'published' ? messaging.untilPublished : messaging.untilConsumed;
      response.json({ reached: await waitForBarrier(AbortSignal.timeout(BARRIER_TIMEOUT_MS)) });
    });
}
