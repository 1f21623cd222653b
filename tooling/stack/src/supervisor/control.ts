import {
  componentNameSchema,
  killRequestSchema,
  startRequestSchema,
} from '@backstitch/operator-api/components';
import { HttpProblem, validateRequestValue } from '@backstitch/runtime/http/problem';
import { type Response, Router } from 'express';
import type { SupervisedProcess } from './supervised-process.ts';

/** Returns the routes of the control port. Kill and start exist only if `faultsEnabled`, and fail once `signal` is aborted. */
export function createControlRoutes(
  processes: SupervisedProcess[],
  faultsEnabled: boolean,
  signal: AbortSignal,
): Router {
  const sendStatus = (response: Response): unknown =>
    response.json({ parts: processes.map((supervised) => supervised.getStatus()) });

  function selectReplicas(requestedName: string, replica: number | undefined): SupervisedProcess[] {
    if (signal.aborted) throw new HttpProblem(503, 'The supervisor is stopping.');
    const name = validateRequestValue(componentNameSchema, requestedName, 'name');
    const replicas = processes.filter(({ program }) => program.name === name);
    if (replicas.length === 0) throw new HttpProblem(404, `This supervisor does not run ${name}.`);
    if (replica === undefined) return replicas;
    if (replicas[replica]) return [replicas[replica]];
    throw new HttpProblem(404, `The last replica of ${name} is number ${replicas.length - 1}.`);
  }

  const routes = Router().get('/parts', (_request, response) => sendStatus(response));
  if (!faultsEnabled) return routes;
  return routes
    .post('/parts/:name/kill', async (request, response) => {
      const { replica, seconds } = validateRequestValue(killRequestSchema, request.body ?? {});
      await Promise.all(selectReplicas(request.params.name, replica).map((target) => target.kill(seconds)));
      sendStatus(response);
    })
    .post('/parts/:name/start', async (request, response) => {
      const { replica } = validateRequestValue(startRequestSchema, request.body ?? {});
      await Promise.all(selectReplicas(request.params.name, replica).map((target) => target.start()));
      sendStatus(response);
    });
}
