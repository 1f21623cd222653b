import { COMPOSE_CLI } from '@backstitch/stack/banner';
import { getAddresses } from '@backstitch/stack/native/addresses';
import { getUserHome, type StackConfig, sagaCommand } from '@backstitch/stack/native/layout';
import { readRunningConfig } from '@backstitch/stack/native/run-records';

/** The addresses and token with which this process reaches the running stack. */
export interface Target {
  consoleUrl: string;
  orderUrl: string;
  productUrl: string;
  supervisorUrls: string[];
  adminToken: string | undefined;
}

/** Set by the image. The CLI then runs in the console's container, and shares the console's environment. */
const isUnderCompose: boolean = process.env.SAGA_LAUNCHER === 'compose';

/** The command that runs this CLI, for messages. */
export const cliName: string = isUnderCompose ? COMPOSE_CLI : sagaCommand;

/** Throws inside a Compose container, with an error that tells the user to run `hostCommand` on the host. */
export function assertOnHost(hostCommand: string): void {
  if (isUnderCompose) throw new Error(`Only the host can do that. Run there: ${hostCommand}`);
}

function readRequiredVariable(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set in this container: run \`${cliName}\`.`);
  return value;
}

/** Returns the recorded configuration of the stack in SAGA_HOME. Its ports cannot be those of another stack. */
export function getRunningConfig(): StackConfig {
  const config = readRunningConfig(getUserHome());
  if (!config) throw new Error(`No stack is running in ${getUserHome()}: start one with \`${cliName} up\`.`);
  return config;
}

const readOptionalVariable = (name: string): string | undefined => process.env[name]?.trim() || undefined;

/** Returns the console at SAGA_CONSOLE_URL, such as one on Kubernetes, or else that of the local stack. */
export function findConsole(): Pick<Target, 'consoleUrl' | 'adminToken'> & { isRemote: boolean } {
  const url = readOptionalVariable('SAGA_CONSOLE_URL');
  if (url === undefined) return { ...findTarget(), isRemote: false };
  // A command that is meant for a temporary stack must never reach a production system.
  if (readOptionalVariable('SAGA_HOME') !== undefined)
    throw new Error('SAGA_CONSOLE_URL and SAGA_HOME name different stacks: unset one of them.');
  if (!/^https?:$/.test(URL.parse(url)?.protocol ?? ''))
    throw new Error('SAGA_CONSOLE_URL must be an http or https URL, such as http://127.0.0.1:3000.');
  return {
    consoleUrl: url.replace(/\/+$/, ''),
    adminToken: readOptionalVariable('ADMIN_TOKEN'),
    isRemote: true,
  };
}

/** Returns the local stack. Throws if SAGA_CONSOLE_URL is set, because the user then means another one. */
export function findTarget(): Target {
  if (readOptionalVariable('SAGA_CONSOLE_URL') !== undefined)
    throw new Error('This command acts only on a local stack: unset SAGA_CONSOLE_URL.');
  const adminToken = readOptionalVariable('ADMIN_TOKEN');
  if (isUnderCompose) {
    return {
      consoleUrl: `http://127.0.0.1:${process.env.PORT || 3000}`,
      orderUrl: readRequiredVariable('ORDER_URL'),
      productUrl: readRequiredVariable('PRODUCT_URL'),
      supervisorUrls: readRequiredVariable('SUPERVISOR_URLS').split(','),
      adminToken,
    };
  }
  const { console: consoleUrl, order, product, supervisor } = getAddresses(getRunningConfig()).urls;
  return { consoleUrl, orderUrl: order, productUrl: product, supervisorUrls: [supervisor], adminToken };
}
