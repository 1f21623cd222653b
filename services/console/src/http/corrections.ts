import { type AuditSources, runReconciliation } from '@backstitch/audit';
import { type ErasureBatch, emailSchema, erasureRequestSchema, orderIdSchema } from '@backstitch/contracts';
import { type ErasureReport, reconcileRequestSchema, resolveRequestSchema } from '@backstitch/operator-api';
import { HttpProblem, validateRequestValue } from '@backstitch/runtime';
import { Router } from 'express';
import { createParticipantClients } from '../clients/audit-sources.ts';
import type { ServiceClients } from '../clients/services.ts';
import { findResolution } from '../domain/resolution.ts';
import { coalesceCalls } from '../handlers/coalescer.ts';

/** The routes behind `saga reconcile`, `saga erase` and `saga resolve`. They are mounted with FAULTS=off too. */
export function createCorrectionRouter(clients: ServiceClients, sources: AuditSources): Router {
  const participants = createParticipantClients(clients, sources);
  const reconcileServices = coalesceCalls((dryRun: boolean) => runReconciliation(participants, { dryRun }));

  return Router()
    .post('/reconcile', async (request, response) => {
      const { dryRun } = validateRequestValue(reconcileRequestSchema, request.body ?? {});
      response.json(await reconcileServices(dryRun));
    })
    .post('/erasures', async (request, response) => {
      const body = validateRequestValue(erasureRequestSchema, request.body);
      const report: ErasureReport = { orderCount: 0, skippedMailCount: 0 };
      // Only Order stores addresses.
      let batch: ErasureBatch;
      do {
        batch = await clients.requestAnyReplica('order', 'POST', '/erasures', { body });
        report.orderCount += batch.orderCount;
        report.skippedMailCount += batch.skippedMailCount;
      } while (batch.hasMore);
      // A malformed address must not be reported as erased.
      if (report.orderCount === 0) validateRequestValue(emailSchema, body.email, 'email');
      response.json(report);
    })
    .post('/orders/:id/resolve', async (request, response) => {
      const orderId = validateRequestValue(orderIdSchema, request.params.id, 'id');
      const body = validateRequestValue(resolveRequestSchema, request.body);
      const [order] = await sources.exportRows('order', { ids: [orderId] });
      if (order === undefined) throw new HttpProblem(404, 'There is no such order.');
      // Skip Payment for a queued mail, so that the mail can be resolved while Payment is down.
      const [payment] =
        order.mail === 'queued' ? [] : await sources.exportRows('payment', { ids: [orderId] });
      const resolution = findResolution(order, payment, body.action);
      if ('refusal' in resolution) throw new HttpProblem(409, resolution.refusal);
      await clients.requestAnyReplica(resolution.service, 'POST', `/resolve/${orderId}`, { body });
      response.json(resolution);
    });
}
