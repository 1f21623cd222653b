import { Resolver } from 'node:dns/promises';

/** A network alias of the `jaeger` container. No DNS server but Docker's own resolves a name under `.invalid`. */
const PROFILE_ALIAS = 'observability.backstitch.invalid';

/**
 * Returns Jaeger's OTLP endpoint if the `observability` profile is running, and undefined otherwise.
 * A Compose file cannot read `--profile`, so it cannot set the endpoint itself.
 */
export async function findTracingEndpoint(): Promise<string | undefined> {
  return new Resolver({ timeout: 2_000, tries: 1 }).resolve4(PROFILE_ALIAS).then(
    () => 'http://jaeger:4318',
    () => undefined,
  );
}
