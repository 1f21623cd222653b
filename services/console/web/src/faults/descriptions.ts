import { orderSaga } from '@backstitch/contracts';
import { type FaultKind, type FaultTarget, isProvider } from '@backstitch/operator-api';
import { getCommands } from '@backstitch/saga/definition';

const TARGET_ROLES: Partial<Record<FaultTarget, string>> = {
  order: 'Takes orders, owns their status and deadline, and sends the confirmation.',
  product: 'Reserves stock for an order, then commits or releases it.',
  payment: 'Charges the card once the stock is reserved, and reverses it after a cancel request.',
  gateway: 'The card network. Its ledger is the authoritative record of charges.',
  mailer: 'Sends one confirmation for each approved order.',
  recommender: 'Suggests products. No order depends on it.',
  providers: 'One process that plays the gateway, the mailer and the recommender.',
  kafka: 'Carries every event. While it is away, events wait in the outbox of each service.',
  postgres: 'Holds one database for each service. While it is away, nothing changes and nothing is lost.',
};

/** Describes what `target` does. A participant without a text of its own is described from the saga's definition. */
export function describeRole(target: FaultTarget): string {
  const commands = getCommands(orderSaga, target).join(' and ');
  return TARGET_ROLES[target] ?? `Takes part in each order, and carries out ${commands}.`;
}

const EFFECTS: Record<FaultKind, string> = {
  down: 'Is killed, and starts again later',
  error: 'Throws while it handles an order',
  slow: 'Handles its events late',
  hang: 'Never answers',
  'lost-reply': 'Does the work, and never answers',
  garbage: 'Does the work, and answers nonsense',
  'late-request': 'Acts after the caller gave up',
  pause: 'Stops reading its topics',
  duplicate: 'Gets every event twice',
  reorder: 'Gets its events out of order',
  partition: 'Loses Kafka or its database',
  poison: 'Gets records that it cannot read',
  crash: 'Crashes at the chosen point',
  'lose-events': 'Drops events, as with no outbox',
  'fresh-keys': 'Retries a charge under a new key',
  'timeout-as-decline': 'Takes a timeout for a decline',
};

const EFFECTS_ON_PROVIDERS: Partial<Record<FaultKind, string>> = {
  down: 'Resets every connection',
  error: 'Answers with an HTTP error',
  slow: 'Answers late',
};

export function describeEffect(target: FaultTarget, kind: FaultKind): string {
  return (isProvider(target) && EFFECTS_ON_PROVIDERS[kind]) || EFFECTS[kind];
}

export const FAULTS_OFF_MESSAGE =
  'Breaking things is off: this stack runs with FAULTS=off. Start it with FAULTS=on to try.';
