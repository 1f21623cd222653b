import type { DependencyStatus, Health, ReplicaHealth, ScenarioInfo } from '@backstitch/operator-api';
import type { ScenarioContext } from './context.ts';

/** Returns the breaker of the dependency `name` from each replica that has one. */
export function getBreakers({ services }: Health, name: string): DependencyStatus[] {
  return services
    .flatMap(({ replicas }) => replicas.flatMap(({ status }) => status?.dependencies ?? []))
    .filter((dependency) => dependency.name === name);
}

function getSagaBreakers(health: Health): DependencyStatus[] {
  return [...getBreakers(health, 'gateway'), ...getBreakers(health, 'mailer')];
}

/** Returns why `scenario` cannot run, as when it would undo an operator's action, or undefined if it can run. */
export function findUnmetPrecondition(scenario: ScenarioInfo, health: Health): string | undefined {
  if (health.gateway?.isSimulated === false)
    return "Payment charges through a Stripe account, and a scenario checks the simulated gateway's ledger.";
  const killed = health.parts.find(({ state }) => state === 'killed');
  if (killed) return `${killed.name} has been killed. Start it first.`;
  if (scenario.sabotage && health.faults.some(({ sabotage }) => sabotage))
    return 'its repair would end the sabotage that is already active. Repair that first.';
  const forced = getSagaBreakers(health).find(({ mode }) => mode !== 'auto');
  return forced && `the ${forced.name} breaker is forced ${forced.mode}. Return it to auto first.`;
}

/** A warning, such as for what a restore has lost, makes a service STALE but does not keep it from working. */
function isReplicaReady({ reachable, status }: ReplicaHealth): boolean {
  return reachable && status !== null && Object.values(status.checks).every(Boolean);
}

/** Waits until every service is ready and the saga's breakers are closed, and returns that health. */
export function waitUntilStackReady(context: ScenarioContext): Promise<Health> {
  return context.waitUntil('every service to be ready, with its breakers closed', async () => {
    const health = await context.client.getHealth();
    return (
      health.kafka === 'OK' &&
      health.services.every(({ replicas }) => replicas.every(isReplicaReady)) &&
      getSagaBreakers(health).every(({ state }) => state === 'closed') &&
      health
    );
  });
}
