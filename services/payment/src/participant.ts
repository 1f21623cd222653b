import { correctionSchemas, orderSaga } from '@backstitch/contracts';
import { defineJob, defineParticipant } from '@backstitch/saga';
import { decidePayment } from './domain/decide.ts';
import { chargePayloadSchema, reversalPayloadSchema, runCharge, runReversal } from './jobs.ts';
import { markChargesPossiblySent, paymentRepository } from './store/payments.ts';

/** Payment's part in the saga: its decider, its table, and the jobs that call the gateway outside any transaction. */
export const paymentParticipant = defineParticipant(orderSaga, 'payment', {
  decide: decidePayment,
  repository: paymentRepository,
  jobs: {
    charge: defineJob({ payloadSchema: chargePayloadSchema, run: runCharge }),
    reverse: defineJob({ payloadSchema: reversalPayloadSchema, run: runReversal }),
  },
  recovery: { onRebuilt: markChargesPossiblySent },
  correctionSchema: correctionSchemas.payment,
});
