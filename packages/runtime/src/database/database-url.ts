import { readFileSync } from 'node:fs';
import { z } from 'zod';

const POOL_MODES = ['session', 'transaction'];

/** Returns the `pool_mode` parameter of `url`, which says how a pooler in front of PostgreSQL assigns sessions. */
export function getPoolMode(url: string): string | undefined {
  return URL.parse(url)?.searchParams.get('pool_mode') ?? undefined;
}

/** The driver reads these files at each connection, where a missing one would be mistaken for an outage. */
function checkTlsFiles(url: string, context: z.RefinementCtx): void {
  for (const parameter of ['sslrootcert', 'sslcert', 'sslkey']) {
    const path = URL.parse(url)?.searchParams.get(parameter);
    try {
      if (path) readFileSync(path);
    } catch (error) {
      context.addIssue(`cannot read the file of ${parameter} (${String(error)})`);
    }
  }
}

function checkParameters(url: string, context: z.RefinementCtx): void {
  const parameters = URL.parse(url)?.searchParams;
  // Two services in different schemas of one database would share the outbox and inbox in the schema `messaging`.
  for (const schema of parameters?.getAll('schema') ?? []) {
    if (schema !== 'public')
      context.addIssue(`schema=${schema} is not supported: use a separate database and its schema public`);
  }
  // The driver would apply it to every connection, including those that run migrations.
  if (parameters?.has('query_timeout'))
    context.addIssue('query_timeout is not supported: the service sets its own timeouts');
  const poolMode = getPoolMode(url);
  if (poolMode !== undefined && !POOL_MODES.includes(poolMode))
    context.addIssue(`pool_mode must be ${POOL_MODES.join(' or ')}, not "${poolMode}"`);
}

/** The schema of a PostgreSQL URL whose TLS files are readable and whose parameters are supported. */
export const databaseUrlSchema = z
  .url({ protocol: /^postgres(ql)?$/ })
  .superRefine(checkTlsFiles)
  .superRefine(checkParameters);
