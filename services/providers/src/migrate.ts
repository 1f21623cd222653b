import { runMigrationStep } from '@backstitch/runtime';
import { migrationsDirectory } from './store/migrations.ts';

await runMigrationStep({ name: 'providers', migrationsDirectory });
