import { styleText } from 'node:util';
import { sanitizeText } from './terminal.ts';

/** One line of a component's log. The services write JSON with additional fields; Kafka and PostgreSQL write text. */
export interface LogEntry {
  part: string;
  time: number;
  level: string;
  msg: string;
  [field: string]: unknown;
}

const SERVER_LINE_PATTERN = /^(\d{4}-\d\d-\d\d) ([\d:.]{12}) UTC (.*)/s;
const SERVER_LEVEL_PATTERNS: [RegExp, string][] = [
  [/^(\S+ )?(ERROR|FATAL|PANIC)\b/, 'error'],
  [/^(\S+ )?WARN/, 'warn'],
];

function parseJsonFields(line: string): Record<string, unknown> | undefined {
  try {
    return line.startsWith('{') ? JSON.parse(line) : undefined;
  } catch {
    return undefined;
  }
}

/** Parses one `line` of the log of `part`. A line without a timestamp, as in a stack trace, gets `previousTime`. */
export function parseLogLine(part: string, line: string, previousTime: number): LogEntry {
  const fields = parseJsonFields(line);
  const [, day, clock, text = line] = line.match(SERVER_LINE_PATTERN) ?? [];
  const time = new Date((fields?.time as number | string | undefined) ?? `${day}T${clock}Z`).getTime();
  return {
    ...fields,
    part,
    time: Number.isNaN(time) ? previousTime : time,
    level: String(
      fields?.level ?? SERVER_LEVEL_PATTERNS.find(([pattern]) => pattern.test(text))?.[1] ?? 'info',
    ),
    msg: fields ? String(fields.msg ?? '') : text,
  };
}

export function formatLogEntry(entry: LogEntry): string {
  const { part, time, level, msg, err, service: _service, pid: _pid, ...fields } = entry;
  const color = level === 'warn' ? 'yellow' : level === 'error' || level === 'fatal' ? 'red' : 'dim';
  const stack = (err as { stack?: unknown } | undefined)?.stack;
  const details = Object.entries(typeof stack === 'string' ? fields : { ...fields, err })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => styleText('dim', sanitizeText(`${name}=${JSON.stringify(value)}`)));
  const headline = [
    styleText('dim', new Date(time).toTimeString().slice(0, 8)),
    styleText('cyan', part.padEnd(10)),
    styleText(color, sanitizeText(level).padEnd(5)),
    sanitizeText(msg),
    ...details,
  ];
  const trace = typeof stack === 'string' ? stack.split('\n').map((line) => `    ${sanitizeText(line)}`) : [];
  return [headline.join(' '), ...trace].join('\n');
}
