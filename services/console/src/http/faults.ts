import {
  componentNameSchema,
  type Fault,
  faultRequestSchema,
  type KillRequest,
  killRequestSchema,
  startRequestSchema,
} from '@backstitch/operator-api';
import { validateRequestValue } from '@backstitch/runtime';
import { type RequestHandler, Router } from 'express';
import type { ZodType } from 'zod';
import type { SupervisorClient } from '../clients/supervisors.ts';
import { toDownFaults } from '../domain/faults.ts';
import type { AbortMonitor } from '../handlers/abort-monitor.ts';
import type { FaultControl } from '../handlers/faults.ts';

interface FaultRouterOptions {
  faults: FaultControl;
  abortMonitor: AbortMonitor;
  supervisors: SupervisorClient;
  /** Called with the faults that a start request has ended. */
  onFaultsEnded(faults: Fault[]): void;
}

/** Mounted only with FAULTS=on. */
export function createFaultRouter(options: FaultRouterOptions): Router {
  const { faults, abortMonitor, supervisors, onFaultsEnded } = options;

  function createCommandHandler(action: 'kill' | 'start', schema: ZodType<KillRequest>): RequestHandler {
    return async (request, response) => {
      const name = validateRequestValue(componentNameSchema, request.params.name, 'name');
      const body = validateRequestValue(schema, request.body ?? {});
      const parts = await supervisors.sendCommand(action, name, body);
      if (action === 'start') onFaultsEnded(toDownFaults(parts));
      response.json({ parts });
    };
  }

  return Router()
    .get('/faults', async (_request, response) => {
      const health = await abortMonitor.getHealth();
      response.json({ faults: health.faults, abortedFaults: health.abortedFaults });
    })
    .post('/faults', async (request, response) => {
      response
        .status(201)
        .json(await abortMonitor.addFault(validateRequestValue(faultRequestSchema, request.body)));
    })
    .delete('/faults{/:id}', async (request, response) => {
      response.json({ faults: await faults.clearFaults(request.params.id) });
    })
    .post('/parts/:name/kill', createCommandHandler('kill', killRequestSchema))
    .post('/parts/:name/start', createCommandHandler('start', startRequestSchema));
}
