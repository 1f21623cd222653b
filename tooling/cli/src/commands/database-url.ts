import { type ServiceName, serviceNames } from '@backstitch/operator-api/components';
import { getDatabaseUrl } from '@backstitch/stack/native/postgres';
import type { Command } from 'commander';
import { createChoiceArgument } from '../arguments.ts';
import { assertOnHost, getRunningConfig } from '../target.ts';

function printDatabaseUrl(name: ServiceName): void {
  assertOnHost(`docker compose exec ${name} printenv DATABASE_URL`);
  console.log(getDatabaseUrl(name, getRunningConfig()));
}

export function registerCommand(command: Command): void {
  command
    .description("print the connection URL of a service's database, for psql, pg_dump or Prisma")
    .addArgument(createChoiceArgument('<name>', serviceNames))
    .action(printDatabaseUrl);
}
