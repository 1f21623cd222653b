import { ledgerRepairSchema, orderIdSchema } from '@backstitch/contracts';
import { validateRequestValue } from '@backstitch/runtime';
import { Router } from 'express';
import type { Ledger } from '../store/ledger.ts';

export function createLedgerRouter(ledger: Ledger): Router {
  return Router().get('/ledger/:orderId', async (request, response) => {
    response.json(
      await ledger.getEntry(validateRequestValue(orderIdSchema, request.params.orderId, 'orderId')),
    );
  });
}

/**
 * Returns the routes that correct the ledger after sabotage. They simulate a manual correction by the gateway's
 * support.
 */
export function createRepairRouter(ledger: Ledger): Router {
  return Router()
    .post('/repairs', async (request, response) => {
      const repair = validateRequestValue(ledgerRepairSchema, request.body);
      await ledger.repairCharges(repair);
      response.json(await ledger.getEntry(repair.orderId));
    })
    .post('/repairs/keys', async (_request, response) => {
      response.json({ affected: await ledger.restoreChargeKeys() });
    });
}
