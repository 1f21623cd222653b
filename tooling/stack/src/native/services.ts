import { join } from 'node:path';
import { type ComponentName, type ServiceName, serviceNames } from '@backstitch/operator-api/components';
import { scopeSecrets } from '../secrets.ts';
import { createServiceProgram } from '../service-program.ts';
import type { Program } from '../supervisor/program.ts';
import { getAddresses } from './addresses.ts';
import { type StackConfig, tools } from './layout.ts';
import { getOperatorPorts, getPort, LOOPBACK } from './ports.ts';
import { getDatabaseUrl } from './postgres.ts';

/** Variables that a shell often sets for another program. The pg driver would read those that start with PG. */
const IGNORED_VARIABLE =
  /^(HOST|PORT|DATABASE_URL|PUBLISHED_HOST|REUSE_PORT|OPERATOR_(HOST|PORT)|PG[A-Z_]+)$/;

/** Variables that connect a stack to a real Stripe account, SMTP server or issuer, which no test or benchmark may reach. */
const ACCOUNT_VARIABLE = /^(GATEWAY|STRIPE_[A-Z_]+|SMTP_URL|AUTH_(ISSUER|AUDIENCE))$/;

function filterEnvironment(isIncluded: (name: string) => boolean): Record<string, string> {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => isIncluded(name))) as Record<
    string,
    string
  >;
}

/** Returns the variables of this process that match ACCOUNT_VARIABLE. A stack has them only if they are in its `env`. */
export function getAccountVariables(): Record<string, string> {
  return filterEnvironment((name) => ACCOUNT_VARIABLE.test(name));
}

/** Returns the environment for the supervisor and its services: that of this process, without IGNORED_VARIABLE and ACCOUNT_VARIABLE. */
export function getInheritedEnvironment(): NodeJS.ProcessEnv {
  return {
    ...filterEnvironment((name) => !IGNORED_VARIABLE.test(name) && !ACCOUNT_VARIABLE.test(name)),
    FAULTS: process.env.FAULTS || 'on',
    NODE_ENV: 'production',
    NODE_COMPILE_CACHE: tools.compileCache,
  };
}

/** Returns the programs for all service replicas and the console. `overrides` replaces any of their variables. */
export function createServicePrograms(config: StackConfig, overrides: NodeJS.ProcessEnv): Program[] {
  const { urls, operatorUrls, kafkaBrokers } = getAddresses(config);
  function createProgram(name: ComponentName, replica: number, serviceEnv: NodeJS.ProcessEnv): Program {
    const env = {
      // More partitions than replicas or brokers would add disk flushes and no parallelism.
      KAFKA_PARTITIONS_IN_USE: String(Math.max(config.replicas, config.brokers)),
      ...process.env,
      HOST: LOOPBACK,
      PORT: String(getPort(name, config)),
      KAFKA_BROKERS: kafkaBrokers.join(),
      ...serviceEnv,
      ...overrides,
    };
    return createServiceProgram(name, replica, scopeSecrets(name, env, config.home));
  }
  const dependencyUrls: Partial<Record<ServiceName, NodeJS.ProcessEnv>> = {
    order: { PRODUCT_URL: urls.product, MAILER_URL: urls.providers },
    product: { RECOMMENDER_URL: urls.providers },
    payment: { GATEWAY_URL: urls.providers },
    providers: { STRIPE_WEBHOOK_URL: `${urls.payment}/webhooks/stripe` },
  };

  const replicas = serviceNames.flatMap((service) =>
    getOperatorPorts(service, config).map((operatorPort, index, operatorPorts) =>
      createProgram(service, index, {
        OPERATOR_HOST: LOOPBACK,
        OPERATOR_PORT: String(operatorPort),
        DATABASE_URL: getDatabaseUrl(service, config),
        ...(operatorPorts.length > 1 && { REUSE_PORT: 'on' }),
        ...dependencyUrls[service],
      }),
    ),
  );

  const consoleEnv: NodeJS.ProcessEnv = {
    DATA_DIR: join(config.home, 'console'),
    SUPERVISOR_URLS: urls.supervisor,
    PUBLIC_ORDER_URL: urls.order,
  };
  for (const service of serviceNames) {
    consoleEnv[`${service.toUpperCase()}_URL`] = urls[service];
    consoleEnv[`${service.toUpperCase()}_OPERATOR_URLS`] = operatorUrls[service].join();
  }
  return [...replicas, createProgram('console', 0, consoleEnv)];
}
