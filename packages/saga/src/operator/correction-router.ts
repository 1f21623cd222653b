import type { Messaging } from '@backstitch/messaging';
import {
  createRetryableProblem,
  HttpProblem,
  maskEmailAddresses,
  validateRequestValue,
} from '@backstitch/runtime';
import { Router } from 'express';
import type { RestoreInput, SagaInput } from '../decision.ts';
import type { Transition } from '../jobs.ts';
import { createRestoreInput } from '../message-parser.ts';
import {
  acceptLossesRequestSchema,
  type RecoveryReport,
  resolveRequestSchema,
  sagaIdSchema,
} from '../operator-schemas.ts';
import type { ParticipantDefinition } from '../participant.ts';
import { describeGaps, describeRecovery } from '../recovery.ts';

const LISTED_GAP_COUNT = 100;

/** Returns the operator routes through which `saga resolve` and `saga reconcile` submit inputs to the participant's decider. */
export function createCorrectionRouter<State, Input, Client>(
  { saga, name, jobs, correctionSchema }: ParticipantDefinition<State, Input, Client>,
  messaging: Messaging<SagaInput, Transition<unknown>>,
): Router {
  const router = Router()
    // An audit must not read stale rows during a recovery. A reconciliation asks for its rows with `stale=true`.
    .use('/export', async (request, _response, next) => {
      if (request.query.stale === 'true') return next();
      const reason = describeRecovery(await messaging.refreshRecoveryStatus());
      next(reason === undefined ? undefined : createRetryableProblem(503, reason));
    })
    .get('/recovery', async (_request, response) => {
      const { phase, losses } = await messaging.refreshRecoveryStatus();
      const gaps = phase === 'loading' ? [] : await describeGaps(messaging, LISTED_GAP_COUNT);
      response.json({ phase, losses: [...losses, ...gaps] } satisfies RecoveryReport);
    })
    .post('/recovery/accept-losses', async (request, response) => {
      const expected = validateRequestValue(acceptLossesRequestSchema, request.body);
      const { phase } = await messaging.refreshRecoveryStatus();
      const detail = `The recovery phase of ${name} has changed from ${expected.phase} to ${phase}.`;
      if (phase !== expected.phase) throw new HttpProblem(409, detail);
      await messaging.acceptLosses();
      response.json({});
    });

  if (correctionSchema !== undefined) {
    router.post('/corrections', async (request, response) => {
      const correction = validateRequestValue(correctionSchema, request.body);
      const { before, after } = await (correction.type === 'restore'
        ? messaging.restore(createRestoreInput(saga, correction as RestoreInput<SagaInput>, 'saga reconcile'))
        : messaging.submit({ ...correction, historyMetadata: { detail: 'from saga reconcile' } }));
      response.json({ changed: before !== after });
    });
  }

  // Only a job makes a call that can be refused, and so need resolving.
  if (jobs !== undefined) {
    router.post('/resolve/:id', async (request, response) => {
      const sagaId = validateRequestValue(sagaIdSchema, request.params.id, 'id');
      const { action, note } = validateRequestValue(resolveRequestSchema, request.body);
      // No index covers a history, so an address in one could not be found and erased later.
      const historyMetadata = { detail: maskEmailAddresses(note) };
      const input = { type: `operator.${action}`, [saga.idField]: sagaId, historyMetadata };
      const { before, after } = await messaging.submit(input);
      if (before === after)
        throw new HttpProblem(409, 'The step is no longer waiting, so nothing was changed.');
      response.json({});
    });
  }
  return router;
}
