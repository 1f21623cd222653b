import { migrateMessaging } from '@backstitch/messaging';
import { runMigrationStep } from '@backstitch/runtime';

await runMigrationStep({
  name: 'product',
  migrations: new URL('../prisma/migrations/', import.meta.url),
  afterwards: (database) => migrateMessaging(database.migrationTransaction),
});
