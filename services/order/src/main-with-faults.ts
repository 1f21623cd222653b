// The entry point that both launchers use: the same service, with fault injection around it.
import { createFaultRegistry, createParticipantMiddleware, injectCrashAfterCall } from '@backstitch/faults';
import { config } from './config.ts';
import { startOrderService } from './service.ts';

const faults = createFaultRegistry(config.FAULTS);
await startOrderService({
  ...createParticipantMiddleware(faults),
  wrapClient: (sendMail) => injectCrashAfterCall(faults, sendMail),
});
