import { type DestinationStream, type Logger, pino } from 'pino';

/** The logger of pino. */
export type { Logger };

const UUID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{6}([0-9a-f]{6})/gi;
/** A character of a domain label, in any script. */
const LABEL_CHARACTER = String.raw`[\p{L}\p{M}\p{N}\p{Join_Control}\p{Extended_Pictographic}\p{Emoji_Presentation}·・-]`;
/**
 * It is applied to JSON, so a match must not split an escape such as `\n`. Its last label is not a number, unlike that
 * of `name@1.2`.
 */
const EMAIL = new RegExp(
  String.raw`(?<!\\|\\u[\da-f]{0,3})[^\s"\\<(:,@]{1,64}@(?:${LABEL_CHARACTER}+\.)+\d*(?!\d)${LABEL_CHARACTER}+`,
  'gu',
);

/** Returns `text` with each e-mail address replaced by `[e-mail]`. */
export function maskEmailAddresses(text: string): string {
  return text.includes('@') ? text.replace(EMAIL, '[e-mail]') : text;
}

/**
 * Returns `text` with each UUID cut to its last six characters and each e-mail address replaced, since an error may
 * quote a row.
 */
export function maskSensitiveText(text: string): string {
  return maskEmailAddresses(text).replace(UUID, '…$1');
}

/**
 * Returns the name, message and stack of `error`. Its other properties may hold a query's parameters or a request's
 * body.
 */
function serializeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return { type: error.name, message: error.message, stack: error.stack };
}

/** The options of `createLogger`. */
export type LoggerOptions = { redactedFields?: string[]; destination?: DestinationStream };

/**
 * Returns a JSON logger for `service` that writes entries of `level` and above to `destination`, by default stdout.
 * It redacts the fields `email`, `authorization` and `redactedFields`, and applies `maskSensitiveText` to each line.
 */
export function createLogger(
  service: string,
  level: string,
  { redactedFields = [], destination }: LoggerOptions = {},
): Logger {
  return pino(
    {
      level,
      base: { service, pid: process.pid },
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: serializeError },
      redact: ['email', 'authorization', ...redactedFields],
      hooks: { streamWrite: maskSensitiveText },
    },
    destination,
  );
}
