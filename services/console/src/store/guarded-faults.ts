import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { GuardedFault } from '../domain/abort-conditions.ts';

export interface GuardedFaultStore {
  listGuards(): GuardedFault[];
  /** Replaces all stored guards with `guards`. */
  saveGuards(guards: GuardedFault[]): void;
}

/** Opens the store in `dataDirectory`. It is a file, because the fault may be a kill of PostgreSQL. */
export function openGuardedFaultStore(dataDirectory: string): GuardedFaultStore {
  mkdirSync(dataDirectory, { recursive: true });
  const file = join(dataDirectory, 'abort-conditions.json');
  let storedText = readFileSync(file, { encoding: 'utf8', flag: 'a+' }) || '[]';
  let storedGuards: GuardedFault[] = JSON.parse(storedText);
  return {
    listGuards: () => storedGuards,
    saveGuards(guards) {
      storedGuards = guards;
      const text = JSON.stringify(guards);
      if (text === storedText) return;
      writeFileSync(`${file}.new`, text, { flush: true });
      renameSync(`${file}.new`, file);
      storedText = text;
    },
  };
}
