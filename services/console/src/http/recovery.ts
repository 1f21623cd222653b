import { type ParticipantName, participantNames } from '@backstitch/contracts';
import type { RedriveResult } from '@backstitch/messaging';
import {
  type AffectedResult,
  breakerRequestSchema,
  type DeadLetterList,
  deadLetterIdSchema,
  deadLetterSelectionSchema,
  type RedriveReport,
  replayRequestSchema,
} from '@backstitch/operator-api';
import { createRetryableProblem, HttpProblem, validateRequestValue } from '@backstitch/runtime';
import { type Request, Router } from 'express';
import { ignoreOutage, type ServiceClients } from '../clients/services.ts';
import { convertDeadLetterId, type StoredRecord, toRecordView } from '../domain/dead-letters.ts';
import type { BreakerControl } from '../handlers/breakers.ts';

interface Responses<Body> {
  bodies: Body[];
  unreachable: ParticipantName[];
}

const READ_OPTIONS = { timeoutMs: 3_000 };
const COMMAND_TIMEOUT_MS = 30_000;

/** Calls `request` for each participant concurrently, and lists those that have an outage. */
async function requestParticipants<Body>(
  request: (service: ParticipantName) => Promise<Body>,
): Promise<Responses<Body>> {
  const results = await Promise.all(participantNames.map((service) => request(service).catch(ignoreOutage)));
  return {
    bodies: results.filter((body) => body !== null),
    unreachable: participantNames.filter((_, index) => results[index] === null),
  };
}

function sumField<Field extends string>({ bodies }: Responses<Record<Field, number>>, field: Field): number {
  return bodies.reduce((sum, body) => sum + body[field], 0);
}

/** Returns the problem for an id that no reachable service has. One of the `unreachable` services may have it. */
function createMissingProblem(detail: string, unreachable: string[]): HttpProblem {
  if (unreachable.length === 0) return new HttpProblem(404, detail);
  return createRetryableProblem(
    503,
    `No reachable service has this dead letter, and ${unreachable.join(' and ')} did not answer.`,
  );
}

/** The routes for recovering from a failure: breakers, dead letters and replay. */
export function createRecoveryRouter(clients: ServiceClients, breakers: BreakerControl): Router {
  /** Forwards a redrive or a discard. A record that crashes one replica must not be passed on to the next. */
  async function sendSelection<Body>(
    request: Request,
    path: string,
  ): Promise<Responses<Body> & { id?: string }> {
    const { id } = validateRequestValue(deadLetterSelectionSchema, request.body ?? {});
    const responses = await requestParticipants((service) => {
      const body = { id: id && convertDeadLetterId(service, id) };
      return clients.requestOneReplica<Body>(service, 'POST', path, { body, timeoutMs: COMMAND_TIMEOUT_MS });
    });
    return { ...responses, id };
  }

  /** Throws if the dead letter `id` was not found. Once it is found, the other services do not matter. */
  function summarizeSelection(
    affected: number,
    { id, unreachable }: { id?: string; unreachable: string[] },
    missingDetail: string,
  ): AffectedResult {
    if (id === undefined) return { affected, unreachable };
    if (affected === 0) throw createMissingProblem(missingDetail, unreachable);
    return { affected, unreachable: [] };
  }

  return Router()
    .put('/breakers/:name', async (request, response) => {
      const { mode } = validateRequestValue(breakerRequestSchema, request.body);
      response.json({ replicas: await breakers.setMode(request.params.name.trim().toLowerCase(), mode) });
    })
    .get('/dead-letters', async (_request, response) => {
      const lists = await requestParticipants(async (service) => {
        const { items, total } = await clients.requestAnyReplica<DeadLetterList>(
          service,
          'GET',
          '/dead-letters',
          READ_OPTIONS,
        );
        return {
          total,
          items: items.map((item) => ({ ...item, service, id: convertDeadLetterId(service, item.id) })),
        };
      });
      const items = lists.bodies.flatMap((list) => list.items);
      response.json({
        items,
        total: sumField(lists, 'total'),
        unreachable: lists.unreachable,
      } satisfies DeadLetterList);
    })
    .get('/dead-letters/:id', async (request, response) => {
      const id = validateRequestValue(deadLetterIdSchema, request.params.id, 'id');
      const { bodies, unreachable } = await requestParticipants((service) => {
        const path = `/dead-letters/${convertDeadLetterId(service, id)}`;
        return clients.requestAnyReplica<{ record?: StoredRecord }>(service, 'GET', path, READ_OPTIONS);
      });
      const record = bodies.find((body) => body.record)?.record;
      if (record === undefined) throw createMissingProblem('There is no such dead letter.', unreachable);
      response.json(toRecordView(record));
    })
    .post('/dead-letters/redrive', async (request, response) => {
      const results = await sendSelection<RedriveResult>(request, '/dead-letters/redrive');
      const succeeded = sumField(results, 'succeeded');
      const failed = sumField(results, 'failed');
      const scheduled = sumField(results, 'scheduled');
      const summary = summarizeSelection(
        succeeded + failed + scheduled,
        results,
        'There is no such dead letter.',
      );
      response.json({ ...summary, succeeded, failed, scheduled } satisfies RedriveReport);
    })
    .post('/dead-letters/discard', async (request, response) => {
      const results = await sendSelection<{ affected: number }>(request, '/dead-letters/discard');
      const missingDetail =
        'There is no such dead letter, or it is a valid event, which cannot be discarded.';
      response.json(summarizeSelection(sumField(results, 'affected'), results, missingDetail));
    })
    .post('/replay', async (request, response) => {
      const body = validateRequestValue(replayRequestSchema, request.body);
      const results = await requestParticipants((service) =>
        clients.requestAnyReplica<{ affected: number }>(service, 'POST', '/replay', {
          body,
          timeoutMs: COMMAND_TIMEOUT_MS,
        }),
      );
      response.json({
        affected: sumField(results, 'affected'),
        unreachable: results.unreachable,
      } satisfies AffectedResult);
    });
}
