import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import type { Command, Program } from '../supervisor/program.ts';
import { repositoryRoot, type StackConfig, sagaCommand, tools } from './layout.ts';
import { CLUSTER_SIZE, getKafkaPorts, LOOPBACK } from './ports.ts';

export const jvmOptions: string[] = [
  '-Xms128m',
  '-Xmx256m',
  '-XX:+UseSerialGC',
  // Only the C1 compiler. On a few shared cores, C2 uses more CPU time than it saves.
  '-XX:TieredStopAtLevel=1',
  '-XX:-UsePerfData',
  '-XX:+ExitOnOutOfMemoryError',
  '-Dlog4j2.configurationFile=log4j2.properties',
];

const getClassArchiveFile = (mainClass: string): string => join(tools.compileCache, `${mainClass}.jsa`);

/** Returns whether a broker has exited regularly before, and has thus written its class data archive. */
export const hasBrokerClassArchive = (): boolean => existsSync(getClassArchiveFile('kafka.Kafka'));

/**
 * Returns the options for class data sharing, which halves the CPU time of a start. The JVM writes the archive for
 * `mainClass` at its first regular exit, and replaces an archive that does not match its version or its class path.
 */
function getClassArchiveOptions(mainClass: string): string[] {
  const archiveFile = getClassArchiveFile(mainClass);
  return ['-XX:+AutoCreateSharedArchive', `-XX:SharedArchiveFile=${archiveFile}`, '-Xlog:cds*=off'];
}

/** All brokers of a cluster must use the same id. */
const CLUSTER_ID = 'YmFja3N0aXRjaC1rYWZrYQ';

function readSharedProperties(file: string): Record<string, string | undefined> {
  const variables = parseEnv(readFileSync(join(repositoryRoot, 'infra/kafka', file), 'utf8'));
  const toPropertyName = (name: string): string =>
    name.replace('KAFKA_', '').toLowerCase().replaceAll('_', '.');
  return Object.fromEntries(Object.entries(variables).map(([name, value]) => [toPropertyName(name), value]));
}

function formatBrokerProperties(config: StackConfig, broker: number): string {
  const controllers = getKafkaPorts('controller', config).map((port) => `${LOOPBACK}:${port}`);
  const port = getKafkaPorts('kafka', config)[broker];
  return Object.entries({
    ...readSharedProperties('broker.env'),
    ...(config.brokers > 1 && readSharedProperties('cluster.env')),
    'node.id': broker + 1,
    listeners: `PLAINTEXT://${LOOPBACK}:${port},CONTROLLER://${controllers[broker]}`,
    'controller.quorum.voters': controllers.map((address, index) => `${index + 1}@${address}`).join(),
    // A relative path, because the properties format misreads commas, backslashes and non-ASCII characters.
    'log.dirs': 'data',
  })
    .map(([name, value]) => `${name}=${value}`)
    .join('\n');
}

function getBrokerDirectory({ home, brokers }: StackConfig, broker: number): string {
  return join(home, 'kafka', brokers > 1 ? `broker-${broker}` : '');
}

/**
 * Throws unless `config.brokers` is a supported count and matches the data in `config.home`. With another count the
 * topics would start empty, and unfinished sagas would lose their events.
 */
export function assertBrokerCount(config: StackConfig): void {
  if (![1, CLUSTER_SIZE].includes(config.brokers))
    throw new Error(`The number of brokers must be 1 or ${CLUSTER_SIZE}.`);
  const otherCount = config.brokers === 1 ? CLUSTER_SIZE : 1;
  if (!existsSync(join(getBrokerDirectory({ ...config, brokers: otherCount }, 0), 'data'))) return;
  throw new Error(
    `The data in ${config.home} was written with \`--brokers ${otherCount}\`: ` +
      `start it that way, or delete it with \`${sagaCommand} down --wipe\`.`,
  );
}

/** Returns the program for the broker with index `broker`. It formats the data directory at the first start. */
export function createBrokerProgram(config: StackConfig, broker: number): Program {
  const cwd = getBrokerDirectory(config, broker);
  const createJavaCommand = (mainClass: string, ...args: string[]): Command => ({
    file: tools.java,
    args: [
      ...jvmOptions,
      ...getClassArchiveOptions(mainClass),
      '-cp',
      join(tools.kafkaJars, '*'),
      mainClass,
      ...args,
    ],
    env: { LC_ALL: 'C.UTF-8' },
    cwd,
  });
  return {
    name: 'kafka',
    replica: broker,
    stopSignal: 'SIGTERM',
    *createCommands() {
      mkdirSync(cwd, { recursive: true, mode: 0o700 });
      mkdirSync(tools.compileCache, { recursive: true });
      writeFileSync(join(cwd, 'server.properties'), formatBrokerProperties(config, broker));
      copyFileSync(join(repositoryRoot, 'infra/kafka/log4j2.properties'), join(cwd, 'log4j2.properties'));
      const formatArgs = ['format', `--cluster-id=${CLUSTER_ID}`, '-c', 'server.properties'];
      const isFormatted = existsSync(join(cwd, 'data/meta.properties'));
      if (!isFormatted) yield createJavaCommand('kafka.tools.StorageTool', ...formatArgs);
      yield createJavaCommand('kafka.Kafka', 'server.properties');
    },
  };
}

export function deleteKafkaData(home: string): void {
  rmSync(join(home, 'kafka'), { recursive: true, force: true });
}
