import { orderSaga } from '@backstitch/contracts';
import { getCommands, getPublishedEvents, getSteps, type SagaDefinition } from '@backstitch/saga/definition';

function pickEntries<Value>(record: Record<string, Value>, keys: string[]): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => keys.includes(key)));
}

/** Returns `saga` as it was at `version`, without the later steps, their participants and their messages. */
export function getDefinitionAt(saga: SagaDefinition, version: number): SagaDefinition {
  const steps = getSteps(saga, version);
  const names = [saga.initiator, ...steps].map(({ participant }) => participant);
  const definition = { ...saga, version, steps, participants: pickEntries(saga.participants, names) };
  const eventTypes = names.flatMap((name) => getPublishedEvents(definition, name));
  const commandTypes = names.flatMap((name) => getCommands(definition, name));
  return {
    ...definition,
    events: pickEntries(saga.events, eventTypes),
    commands: pickEntries(saga.commands, commandTypes),
  };
}

/** A copy of `orderSaga`, which `runWithDefinition` does not change. */
export const currentSaga: SagaDefinition = { ...orderSaga };

/** The saga without any added step. Runs of it do not change when a step is added. */
export const baseSaga = getDefinitionAt(currentSaga, 1);

/**
 * Calls the synchronous function `run` while `orderSaga` has the steps of `saga`. Order's decider and the audit import
 * `orderSaga`, so this is how one process runs them as replicas of different versions.
 */
export function runWithDefinition<Result>(saga: SagaDefinition, run: () => Result): Result {
  const { version, steps, participants } = orderSaga;
  Object.assign(orderSaga, { version: saga.version, steps: saga.steps, participants: saga.participants });
  try {
    return run();
  } finally {
    Object.assign(orderSaga, { version, steps, participants });
  }
}
