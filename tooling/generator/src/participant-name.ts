import { globSync } from 'node:fs';
import { basename } from 'node:path';
import { orderSaga } from '@backstitch/contracts';
import { componentNames, providerNames } from '@backstitch/operator-api';
import { getTopics } from '@backstitch/saga/definition';
import { repositoryRoot } from '@backstitch/stack/native/layout';

/** The name is also a host name, a database role, a topic, an identifier and the prefix of environment variables. */
const NAME_PATTERN = /^[a-z][a-z0-9]{1,29}$/;

/** Returns the names that a new participant cannot have, by what already has them. */
function listTakenNames(): Record<string, readonly string[]> {
  const packageDirectories = globSync(['{packages,services,tooling}/*', 'tests'], { cwd: repositoryRoot });
  const messageTypes = Object.keys({ ...orderSaga.events, ...orderSaga.commands });
  return {
    'a component of the stack': [...componentNames, 'supervisor', 'controller'],
    'a package of the workspace': packageDirectories.map((directory) => basename(directory)),
    'a topic': getTopics(orderSaga),
    'a provider': providerNames,
    'a Compose service': ['prometheus', 'grafana', 'jaeger', 'mailpit', 'localhost'],
    'a component of the Helm chart': ['migration'],
    'the prefix of a message type': [
      ...messageTypes.map((type) => type.replace(/\..*/, '')),
      'mail',
      'ledger',
      'operator',
    ],
    'the prefix of an environment variable': ['database', 'smtp'],
    'a reserved name in PostgreSQL': ['public', 'none', 'template0', 'template1'],
    'a reserved word in YAML or JavaScript': ['true', 'false', 'null', 'constructor'],
    'a directory that git ignores': ['dist', 'generated'],
  };
}

/** Returns `text` in lower case. Throws if it is not a valid name for a new participant. */
export function parseParticipantName(text: string): string {
  const name = text.trim().toLowerCase();
  if (!NAME_PATTERN.test(name))
    throw new Error(
      `The name ${JSON.stringify(text)} is invalid: it must be 2 to 30 ASCII letters and digits, and start with a letter, ` +
        'because it is also used as a host name and in variable names.',
    );
  const [owner] = Object.entries(listTakenNames()).find(([, names]) => names.includes(name)) ?? [];
  if (owner !== undefined) throw new Error(`The name ${name} is taken: it is ${owner}.`);
  return name;
}
