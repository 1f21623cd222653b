import { join, resolve } from 'node:path';

export const repositoryRoot: string = resolve(import.meta.dirname, '../../../..');

/** The command that runs the launcher, for messages. It is `npx saga` in an npm installation. */
export const sagaCommand: string = process.env.SAGA_COMMAND ?? './saga';

/** The paths that ./saga installs. All stacks of this checkout share them. */
export const tools = {
  java: join(repositoryRoot, '.tools/java/bin/java'),
  kafkaJars: join(repositoryRoot, '.tools/kafka'),
  postgresPrograms: join(repositoryRoot, '.tools/postgres'),
  compileCache: join(repositoryRoot, '.tools/compile-cache'),
} as const;

/** Returns the data directory of the stack that `./saga up` runs. */
export function getUserHome(): string {
  return resolve(process.env.SAGA_HOME || join(repositoryRoot, '.saga'));
}

/** The data directory, ports and size of a stack. */
export interface StackConfig {
  home: string;
  portOffset: number;
  replicas: number;
  brokers: number;
}
