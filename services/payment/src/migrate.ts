import { runParticipantMigrations } from '@backstitch/saga';
import { migrationsDirectory } from './store/migrations.ts';

await runParticipantMigrations('payment', migrationsDirectory);
