/** SQLSTATEs that are caused by the server or the connection, not by the statement or its data. */
const OUTAGE_SQL_STATE = new RegExp(
  `^(${[
    '08...', // connection exception, which is also what PgBouncer reports
    '25006', // read-only transaction
    '25P0[34]', // idle or transaction timeout
    '28...', // login refused
    '3D000', // the database does not exist, as during a restore
    '53...', // disk full, out of memory, too many connections
    '55P03', // lock timeout
    '57...', // statement timeout, cancellation, shutdown
    '58...', // I/O error
  ].join('|')})$`,
);

/** Node's codes for a failed connection, name lookup or TLS handshake. */
const NETWORK_ERROR_CODE =
  /^(ECONN[A-Z]+|E(HOST|NET)[A-Z]+|EPIPE|ETIMEDOUT|EADDRNOTAVAIL|ENOTFOUND|EAI_AGAIN|ERR_(SSL|TLS)_\w+|\w*CERT\w*|UNABLE_TO_VERIFY_LEAF_SIGNATURE)$/;

/** `pg` and its pool give these errors neither a class nor a code. */
const DRIVER_ERROR_MESSAGE =
  /^(Connection terminated|Query read timeout$|timeout expired$|timeout exceeded when trying to connect$|Client .* is not queryable$)/;

/** Prisma's codes for a refused login, a lost or slow connection, and a transaction that timed out. */
const PRISMA_ERROR_CODE = /^P(100[0-38]|101[017]|2024|2028|2037)$/;

/** The `kind` that Prisma's driver adapter gives to errors that have no SQLSTATE. */
const ADAPTER_ERROR_KINDS = [
  'DatabaseNotReachable',
  'ConnectionClosed',
  'SocketTimeout',
  'TlsConnectionError',
];

/** The fields that `pg`, Node and Prisma put on an error or on its cause. */
interface ErrorFields {
  code?: unknown;
  originalCode?: unknown;
  kind?: unknown;
  message?: unknown;
  syscall?: unknown;
  cause?: unknown;
  meta?: { driverAdapterError?: unknown };
}

/** Limits the search, because a chain of causes can be a cycle. */
const MAX_CAUSE_DEPTH = 8;

function hasOutageFields({ code, originalCode, kind, message, syscall, cause }: ErrorFields): boolean {
  const errorCode = String(originalCode ?? code ?? '');
  return (
    OUTAGE_SQL_STATE.test(errorCode) ||
    NETWORK_ERROR_CODE.test(errorCode) ||
    PRISMA_ERROR_CODE.test(errorCode) ||
    ADAPTER_ERROR_KINDS.includes(String(kind)) ||
    // Connecting to a missing Unix socket fails with ENOENT.
    syscall === 'connect' ||
    // A server's message can quote the input, but it has a code, or a cause with one.
    (errorCode === '' && cause === undefined && DRIVER_ERROR_MESSAGE.test(String(message)))
  );
}

/**
 * Returns whether `error` means that the database cannot be used now, so that the same input may succeed later.
 * It accepts the errors of `pg`, the same errors as Prisma wraps them, and any error with one of them as its cause.
 */
export function isDatabaseOutage(error: unknown): boolean {
  let current = error;
  for (let depth = 0; depth < MAX_CAUSE_DEPTH && typeof current === 'object' && current !== null; depth++) {
    const fields: ErrorFields = current;
    if (hasOutageFields(fields)) return true;
    current = fields.meta?.driverAdapterError ?? fields.cause;
  }
  return false;
}
