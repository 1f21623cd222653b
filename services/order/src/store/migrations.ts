/** The Prisma migrations, which the service applies at its start and `migrate.ts` applies as a separate step. */
export const migrationsDirectory = new URL('../../prisma/migrations/', import.meta.url);
