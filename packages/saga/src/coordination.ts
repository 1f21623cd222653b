import { Unavailable } from '@backstitch/messaging/errors';
import type { Decision, RestoreInput, SagaInput, SagaState } from './decision.ts';
import type { SagaDefinition } from './definition.ts';
import { addCommands, type OrchestratorOptions } from './orchestrator.ts';
import { pickVariant, type SagaVariant } from './variant.ts';

/** Throws `Unavailable` if `sagaVersion` is newer than `saga`, so that the work is retried until a newer replica takes it. */
export function assertKnownVersion(saga: SagaDefinition, { sagaVersion }: SagaVariant): void {
  if ((sagaVersion ?? 1) > saga.version)
    throw new Unavailable(
      `sagaVersion is ${sagaVersion}, and this replica knows the saga ${saga.name} only up to version ${saga.version}`,
    );
}

/**
 * Completes a decider's `decision` on `input` for the variant of its saga, so that no decider has to know of variants.
 * The variant is stored with the state and added to each message. For an orchestrated saga, the initiator's
 * `orchestrator` adds the commands. A saga of the default variant needs none of that.
 */
export function coordinateDecision<State extends SagaState>(
  {
    saga,
    name,
    orchestrator,
  }: { saga: SagaDefinition; name: string; orchestrator?: OrchestratorOptions<State> },
  before: State | undefined,
  input: SagaInput,
  decision: Decision<State>,
): Decision<State> {
  const isRestore = input.type === 'restore';
  const message = isRestore ? (input as RestoreInput<SagaVariant>).event : input;
  const isInitiator = name === saga.initiator.participant;
  // The initiator chooses the variant. The others learn it from the first message that they get.
  const variant =
    isInitiator && !isRestore
      ? pickVariant(before ?? decision.state)
      : (pickVariant(message) ?? pickVariant(before));
  if (variant === undefined) return decision;

  const state = decision.state && { ...decision.state, ...variant };
  const after = state ?? before;
  let { events = [] } = decision;
  if (isInitiator) assertKnownVersion(saga, variant);
  if (isInitiator && variant.coordination === 'orchestration' && !isRestore && after !== undefined) {
    if (orchestrator === undefined)
      throw new Error(`The initiator ${name} has no orchestrator, but coordination is orchestration`);
    events = addCommands(saga, orchestrator, { before, after, events });
  }
  return { ...decision, state, events: events.map((event) => ({ ...event, ...variant })) };
}
