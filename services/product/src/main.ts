import { config } from './config.ts';
import { startProductService } from './service.ts';

// In production FAULTS is unset, and none of the code that injects faults is loaded.
await (config.FAULTS ? import('./main-with-faults.ts') : startProductService());
