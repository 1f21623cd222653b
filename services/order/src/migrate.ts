import { migrateMessaging } from '@backstitch/messaging';
import { runMigrationStep } from '@backstitch/runtime';
import { PrismaClient } from './generated/client.ts';

await runMigrationStep({
  name: 'order',
  migrations: new URL('../prisma/migrations/', import.meta.url),
  afterwards: ({ clientOptions }) =>
    migrateMessaging((work) => new PrismaClient(clientOptions).$transaction(work)),
});
