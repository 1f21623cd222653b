import { gatewayKinds } from '@backstitch/contracts';
import { Option } from 'commander';
import { createChoiceParser } from './arguments.ts';

/** Returns the option `flags`, whose value is one of `names`. `defaultText` says what applies without it. */
export function createChoiceOption(flags: string, names: readonly string[], defaultText: string): Option {
  return new Option(flags, `${names.join(', ')} (default: ${defaultText})`).argParser(
    createChoiceParser(names),
  );
}

export function createGatewayOption(): Option {
  return createChoiceOption('--gateway <kind>', gatewayKinds, 'keyed');
}
