const TOKEN = new RegExp(
  [
    /--[^\r\n]*/, // line comment
    /[eE]'(?:[^'\\]|\\.|'')*'/, // string with backslash escapes
    /'[^']*'/, // string; a doubled quote reads as two adjacent strings
    /"[^"]*"/, // quoted identifier
    /(\$(?:[\p{L}_][\p{L}\d_]*)?\$).*?\1/u, // dollar-quoted string
    /[\p{L}_][\p{L}\d_$]*/u, // keyword or identifier
    /\/\*|./, // start of a block comment, or any other character
  ]
    .map(({ source }) => source)
    .join('|'),
  'suy',
);

const NON_TRANSACTIONAL_STATEMENTS = [
  /^(BEGIN|START|COMMIT|ROLLBACK|VACUUM|ALTER\s+SYSTEM|(CREATE|DROP)\s+(DATABASE|TABLESPACE))\b/i,
  /^(CREATE|DROP)\s+(UNIQUE\s+)?INDEX\s+CONCURRENTLY\b/i,
  /^(REINDEX\s.*|ALTER\s+TABLE\s.*\sDETACH\s+PARTITION\s.*)\bCONCURRENTLY\b/is,
];

/** Returns false if `statement` controls transactions itself, or is of a kind that PostgreSQL rejects inside one. */
export function canRunInTransaction(statement: string): boolean {
  return !NON_TRANSACTIONAL_STATEMENTS.some((pattern) => pattern.test(statement));
}

/** Returns the index after the block comment whose `/*` ends at `startIndex`. Such comments nest. */
function findCommentEnd(script: string, startIndex: number): number {
  let depth = 1;
  for (const delimiter of script.slice(startIndex).matchAll(/\/\*|\*\//g)) {
    depth += delimiter[0] === '/*' ? 1 : -1;
    if (depth === 0) return startIndex + delimiter.index + 2;
  }
  return script.length;
}

/**
 * Splits a PostgreSQL `script` at each semicolon outside quotes, comments and parentheses. Comments before a
 * statement are dropped. The body of a `BEGIN ATOMIC` function is not recognized.
 */
export function splitStatements(script: string): string[] {
  const statements: string[] = [];
  let startIndex: number | undefined;
  let depth = 0;
  for (let index = 0; index < script.length; ) {
    TOKEN.lastIndex = index;
    const [token] = TOKEN.exec(script) as RegExpExecArray;
    if (token === ';' && depth === 0) {
      if (startIndex !== undefined) statements.push(script.slice(startIndex, index));
      startIndex = undefined;
    } else if (!/^(--|\/\*|\s)/.test(token)) {
      startIndex ??= index;
      if (token === '(') depth++;
      if (token === ')') depth--;
    }
    index = token === '/*' ? findCommentEnd(script, index + 2) : index + token.length;
  }
  if (startIndex !== undefined) statements.push(script.slice(startIndex));
  return statements;
}
