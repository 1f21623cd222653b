// The entry point that both launchers use: the same service, with fault injection around it.
import { createFaultRegistry, createParticipantMiddleware } from '@backstitch/faults';
import { config } from './config.ts';
import { startProductService } from './service.ts';

await startProductService(createParticipantMiddleware(createFaultRegistry(config.FAULTS)));
