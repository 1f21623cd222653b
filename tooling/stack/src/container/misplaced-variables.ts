import { type ComponentName, serviceNames } from '@backstitch/operator-api/components';

/** Compose reads these from the shell or `.env`, and passes none of them to a service. */
const COMPOSE_VARIABLE =
  /^(SAGA_(PUBLISH_HOST|PUBLIC_HOST|[A-Z0-9]+_PORT)|POSTGRES_PASSWORD|[A-Z0-9]+_DB_PASSWORD|COMPOSE_PROFILES)$/;

/** The services whose public URL only the console is given. Order needs Product's too, so defaults.env has that one. */
const CONSOLE_URL_PREFIXES = serviceNames
  .filter((name) => name !== 'product')
  .join('|')
  .toUpperCase();

/**
 * docker-compose.yml sets these for individual services, which overrides services.env. Each pattern is checked in
 * a container for which the file does not set it, because only there is a value from services.env visible.
 */
const PER_SERVICE_VARIABLES: Partial<Record<ComponentName, RegExp>> = {
  console: /^(PORT|OPERATOR_PORT|DATABASE_URL)$/,
  providers: new RegExp(
    `^(DATA_DIR|(${CONSOLE_URL_PREFIXES}|PUBLIC_CONSOLE|PUBLIC_ORDER)_URL|(SUPERVISOR|[A-Z0-9]+_OPERATOR)_URLS)$`,
  ),
};

/** Returns a message for each variable in the `env` of `component` that came from `services.env` and has no effect there. */
export function findMisplacedVariables(component: ComponentName, env: NodeJS.ProcessEnv): string[] {
  return Object.keys(env).flatMap((name) => {
    // A PORT from docker-compose.override.yml is valid. See infra/compose/defaults.env.
    if (!env[name]?.trim() || (name === 'PORT' && env.PORT === env.PORT_BEFORE_SERVICES_ENV)) return [];
    if (COMPOSE_VARIABLE.test(name)) return `${name}: has no effect in services.env. Move it to .env`;
    if (!PER_SERVICE_VARIABLES[component]?.test(name)) return [];
    return `${name}: has no effect in services.env. Set it for one service in docker-compose.override.yml`;
  });
}
