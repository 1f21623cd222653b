// The entry point of the image. It supervises the one service that its first argument names.
import { serviceNames } from '@backstitch/operator-api/components';
import { exitWithConfigError, portVariable, readConfig, urlVariable } from '@backstitch/runtime/config';
import pWaitFor from 'p-wait-for';
import { z } from 'zod';
import { COMPOSE_CLI, formatBanner } from '../banner.ts';
import { isServiceReady } from '../readiness-probe.ts';
import { scopeSecrets } from '../secrets.ts';
import { createServiceProgram } from '../service-program.ts';
import { abortOnSignals, runSupervisor } from '../supervisor/supervise.ts';
import { findMisplacedVariables } from './misplaced-variables.ts';
import { findTracingEndpoint } from './tracing-endpoint.ts';

const CONTROL_PORT = 3005;
const STDOUT_DESCRIPTOR = 1;
/** A volume that only Payment and the providers mount. */
const GATEWAY_KEY_DIRECTORY = '/gateway-key';

const bannerConfigSchema = z.object({
  PORT: portVariable.default(3000),
  PUBLIC_ORDER_URL: urlVariable,
  PUBLIC_CONSOLE_URL: urlVariable,
});

const serviceUrlsSchema = z.object(
  Object.fromEntries(serviceNames.map((service) => [`${service.toUpperCase()}_URL`, urlVariable])),
);

/** Prints the banner once all services are ready. Compose has no hook for this, so the console's container does it. */
async function printBannerWhenReady(): Promise<void> {
  const { PORT, PUBLIC_ORDER_URL, PUBLIC_CONSOLE_URL } = readConfig(bannerConfigSchema);
  const serviceUrls = readConfig(serviceUrlsSchema);
  for (const url of [...Object.values(serviceUrls), `http://127.0.0.1:${PORT}`]) {
    await pWaitFor(() => isServiceReady(url, process.env.ADMIN_TOKEN), { interval: 250 });
  }
  const publicUrls = { console: PUBLIC_CONSOLE_URL, order: PUBLIC_ORDER_URL };
  console.log(formatBanner(publicUrls, COMPOSE_CLI, 'Ctrl-C or `docker compose down`'));
}

const names = [...serviceNames, 'console'] as const;
const name =
  names.find((candidate) => candidate === process.argv[2]) ??
  exitWithConfigError(`command: must be one of ${names.join(', ')}`);

const misplacedVariables = findMisplacedVariables(name, process.env);
if (misplacedVariables.length > 0) exitWithConfigError(...misplacedVariables);

const stopSignal = abortOnSignals().signal;
const env = scopeSecrets(name, process.env, GATEWAY_KEY_DIRECTORY);
env.OTEL_EXPORTER_OTLP_ENDPOINT ||= await findTracingEndpoint();

if (name === 'console') void printBannerWhenReady();
await runSupervisor({
  programs: [createServiceProgram(name, 0, env)],
  initialComponents: [name],
  control: { host: '0.0.0.0', port: CONTROL_PORT },
  signal: stopSignal,
  getOutputDescriptor: () => STDOUT_DESCRIPTOR,
});
process.exit(0);
