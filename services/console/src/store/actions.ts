import { appendFileSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { OperatorAction } from '@backstitch/operator-api';
import { maskEmailAddresses } from '@backstitch/runtime';

export interface ActionLog {
  /** Adds `action`, or updates the one with its id. An update keeps the action's position in the list. */
  saveAction(action: OperatorAction): void;
  /** Returns the latest `MAX_ACTIONS` actions, newest first. */
  listActions(): OperatorAction[];
}

const MAX_ACTIONS = 1_000;
const MAX_LINES = 4 * MAX_ACTIONS;

/** Returns `action` without e-mail addresses. A path has them percent-encoded. */
function maskAction(action: OperatorAction): OperatorAction {
  const maskedAction = { ...action };
  for (const field of ['source', 'summary', 'result', 'action'] as const)
    maskedAction[field] = maskEmailAddresses(action[field].replaceAll('%40', '@'));
  return maskedAction;
}

/** Omits `orderId`, because an id grants access to its order. */
function formatLine(action: OperatorAction): string {
  return `${JSON.stringify({ ...action, orderId: undefined })}\n`;
}

function parseLine(line: string, index: number): OperatorAction {
  const stored = JSON.parse(line);
  if (stored.outcome === 'running')
    return { ...stored, outcome: 'unknown', result: 'The console stopped before the action ended.' };
  // An earlier release stored only the request and a status, which was also 200 if the client had left.
  return {
    id: `line-${index}`,
    summary: stored.action,
    outcome: 'unknown',
    result: `HTTP ${stored.status}`,
    ...stored,
  };
}

/**
 * Opens the log in `dataDirectory`. It is a file, so that it can record that PostgreSQL was killed. It stores no
 * e-mail address, and those that an earlier release stored are removed from the file here.
 */
export function openActionLog(dataDirectory: string): ActionLog {
  mkdirSync(dataDirectory, { recursive: true });
  const file = join(dataDirectory, 'actions.jsonl');
  // The text after the last newline is empty, or is a line that a crash truncated.
  const lines = readFileSync(file, { encoding: 'utf8', flag: 'a+' }).split('\n').slice(0, -1);
  let actionsById = new Map(lines.map(parseLine).map((action) => [action.id, maskAction(action)]));
  let lineCount = 0;

  function compactFile(): void {
    actionsById = new Map([...actionsById].slice(-MAX_ACTIONS));
    lineCount = actionsById.size;
    writeFileSync(`${file}.new`, [...actionsById.values()].map(formatLine).join(''), { flush: true });
    renameSync(`${file}.new`, file);
  }

  compactFile();
  return {
    saveAction(action) {
      const maskedAction = maskAction(action);
      actionsById.set(action.id, maskedAction);
      appendFileSync(file, formatLine(maskedAction));
      if (++lineCount >= MAX_LINES) compactFile();
    },
    listActions: () => [...actionsById.values()].slice(-MAX_ACTIONS).reverse(),
  };
}
