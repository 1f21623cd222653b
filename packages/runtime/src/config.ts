import { z } from 'zod';
import { parseOptions } from './http/problem.ts';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

/** The schema of a variable that holds a TCP port. */
export const portVariable = z.coerce.number().int().min(1).max(65_535);
/** The schema of a variable that holds a boolean, such as `on` or `false`. It defaults to false. */
export const booleanVariable = z.stringbool().default(false);
/** The schema of a variable that holds an HTTP or HTTPS URL. */
export const urlVariable = z.url({ protocol: /^https?$/ });
/** The schema of a variable that holds a list, separated by commas or whitespace. */
export const listVariable = z.string().transform((list) => list.split(/[\s,]+/).filter(Boolean));

/** The variables that configure the logger. */
export const logVariables = { LOG_LEVEL: z.string().toLowerCase().pipe(z.enum(LOG_LEVELS)).default('info') };

/**
 * Returns the environment variables, parsed by `schema`. A blank variable counts as unset. If any is invalid, it
 * prints the name of each and exits the process.
 */
export function readConfig<Schema extends z.ZodType>(schema: Schema): z.output<Schema> {
  const variables = Object.entries(process.env).map(([name, value]) => [name, value?.trim()]);
  const parsed = schema.safeParse(Object.fromEntries(variables.filter(([, value]) => value)), parseOptions);
  if (parsed.success) return parsed.data;
  const causes = parsed.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`);
  return exitWithConfigError(...causes);
}

/** Prints each of `causes` to stderr, and exits the process with code 78. */
export function exitWithConfigError(...causes: string[]): never {
  for (const cause of causes) process.stderr.write(`Bad configuration. ${cause}\n`);
  // EX_CONFIG of sysexits.h: a restart cannot fix the error.
  process.exit(78);
}
