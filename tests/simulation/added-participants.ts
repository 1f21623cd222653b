import assert from 'node:assert';
import type { Decision, DecisionContext, SagaInput, SagaState } from '@backstitch/saga/decision';
import { baseSaga, currentSaga } from './definitions.ts';

/** What the simulation runs of a participant other than Order, Product and Payment. */
export interface AddedParticipant {
  decide(state: SagaState | undefined, input: SagaInput, context: DecisionContext): Decision<SagaState>;
  /** The final inputs that each kind of job can return, without `orderId`. */
  jobResults?: Record<string, { type: string }[]>;
}

async function importParticipant(name: string): Promise<[string, AddedParticipant]> {
  const path = `services/${name}/src/domain/decide.ts`;
  const domain = await import(new URL(`../../${path}`, import.meta.url).href);
  const [deciderName, ...otherNames] = Object.keys(domain).filter((key) => key.startsWith('decide'));
  assert(
    deciderName !== undefined && otherNames.length === 0,
    `${path} must export exactly one function whose name starts with "decide"`,
  );
  return [name, { decide: domain[deciderName], jobResults: domain.jobResults }];
}

const addedNames = Object.keys(currentSaga.participants).filter((name) => !(name in baseSaga.participants));

/** The participants that were added to `orderSaga`, by name. */
export const addedParticipants = Object.fromEntries(await Promise.all(addedNames.map(importParticipant)));
