// The entry point that both launchers use: the same service, with fault injection around it.
import { randomUUID } from 'node:crypto';
import { createFaultRegistry, createParticipantMiddleware, injectCrashAfterCall } from '@backstitch/faults';
import type { GatewayCall, PaymentGateway } from './clients/gateway.ts';
import { config } from './config.ts';
import { startPaymentService } from './service.ts';

const faults = createFaultRegistry(config.FAULTS);

function usesFreshKeys({ orderId }: GatewayCall): boolean {
  return faults.triggerMatchingFault('fresh-keys', { orderId }) !== undefined;
}

function wrapClient(gateway: PaymentGateway): PaymentGateway {
  /** The sabotage `fresh-keys`: each attempt has a new idempotency key, or each retry a new intent, so it charges again. */
  const chargeUnderAnyName: PaymentGateway['charge'] = async (call) => {
    if (!usesFreshKeys(call)) return gateway.charge(call);
    if (gateway.intents === undefined) return gateway.charge({ ...call, idempotencyKey: randomUUID() });
    if (call.failureCount === 0) return gateway.charge(call);
    const prepared = await gateway.intents.prepare(call);
    if (!prepared.ok) return prepared;
    return gateway.charge(prepared.value === 'declined' ? call : { ...call, ...prepared.value });
  };
  /** The sabotage `timeout-as-decline`: a charge with no reply counts as declined, although it may have been made. */
  const charge: PaymentGateway['charge'] = async (call) => {
    const result = await chargeUnderAnyName(call);
    const isSabotaged =
      !result.ok &&
      result.kind === 'timeout' &&
      faults.triggerMatchingFault('timeout-as-decline', { orderId: call.orderId });
    return isSabotaged ? { ok: true, value: 'declined', durationMs: result.durationMs } : result;
  };
  return {
    intents: gateway.intents,
    charge: injectCrashAfterCall(faults, charge),
    // A lookup under a new name finds nothing.
    getStatus: async (call) =>
      usesFreshKeys(call) ? { ok: true, value: 'none', durationMs: 0 } : gateway.getStatus(call),
    reverse: injectCrashAfterCall(faults, gateway.reverse),
  };
}

await startPaymentService({ ...createParticipantMiddleware(faults), wrapClient });
