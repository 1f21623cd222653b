import { type AuditSources, repairSabotage, runAudit } from '@backstitch/audit';
import { orderIdSchema } from '@backstitch/contracts';
import { auditQuerySchema, type Fault, type RepairReport } from '@backstitch/operator-api';
import { createRetryableProblem, validateRequestValue } from '@backstitch/runtime';
import { Router } from 'express';
import { createRepairActions, restrictToOrder } from '../clients/audit-sources.ts';
import { isOutage, type ServiceClients } from '../clients/services.ts';
import { coalesceCalls } from '../handlers/coalescer.ts';

export function createAuditRouter(sources: AuditSources): Router {
  const runAuditSince = coalesceCalls((sinceMs?: number) => runAudit(sources, { sinceMs }));
  const auditOrder = coalesceCalls((orderId: string) => runAudit(restrictToOrder(sources, orderId)));
  return Router()
    .get('/audit', async (request, response) => {
      const { since } = validateRequestValue(auditQuerySchema, request.query, 'query');
      response.json(await runAuditSince(since === undefined ? undefined : Date.parse(since)));
    })
    .get('/orders/:id/audit', async (request, response) => {
      response.json(await auditOrder(validateRequestValue(orderIdSchema, request.params.id, 'id')));
    });
}

function createIncompleteRepairProblem(cause: string): Error {
  return createRetryableProblem(
    503,
    `${cause} The sabotage has ended, but its damage is not repaired. Repair again once every service is up.`,
  );
}

/** Mounted only with FAULTS=on. `onFaultsEnded` is called with the sabotage faults that a repair ends. */
export function createRepairRouter(
  clients: ServiceClients,
  sources: AuditSources,
  onFaultsEnded: (faults: Fault[]) => void,
): Router {
  const actions = createRepairActions(clients);

  async function endSabotage(): Promise<Fault[]> {
    const faults = await actions.endSabotage();
    onFaultsEnded(faults);
    return faults;
  }

  const runRepair = coalesceCalls<void, RepairReport>(() =>
    repairSabotage(sources, { ...actions, endSabotage }),
  );
  return Router().post('/faults/repair', async (_request, response) => {
    const repair = await runRepair().catch((error: Error) => {
      throw isOutage(error) ? createIncompleteRepairProblem(error.message) : error;
    });
    const { unreachable } = repair.report;
    if (unreachable.length > 0)
      throw createIncompleteRepairProblem(`The repair got no answer from ${unreachable.join(' and ')}.`);
    response.json(repair);
  });
}
