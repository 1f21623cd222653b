import { orderSaga, type ParticipantName } from '@backstitch/contracts';
import type { StepExport } from '@backstitch/operator-api';
import { getSteps, type SagaDefinition, type SagaStep, type StepStatus } from '@backstitch/saga/definition';
import { pickVariant, type SagaVariant } from '@backstitch/saga/variant';
import type { OrderRecords } from './sources.ts';

/** The checks and corrections of these participants are written by hand. Those of all others are derived from their steps. */
const CORE_PARTICIPANTS = ['order', 'product', 'payment'];

/** A step of a participant that was added to the saga, with that participant's record of one order. */
export interface AddedStep {
  step: SagaStep;
  participant: ParticipantName;
  record: StepExport | undefined;
  /** What the status of `record` says of the step, or undefined if there is no record. */
  status: StepStatus | undefined;
}

export function getStepRecord(records: OrderRecords, participant: string): StepExport | undefined {
  return records[participant as ParticipantName];
}

/** Returns what the record of `participant` says of its step. A status that the definition lacks counts as pending. */
export function getStepStatus(records: OrderRecords, participant: string): StepStatus | undefined {
  const record = getStepRecord(records, participant);
  const { participants }: SagaDefinition = orderSaga;
  return record && (participants[participant]?.statuses?.[record.status] ?? 'pending');
}

/** Returns whether a step with `status` has an effect, or may still have one. */
export function isOpen(status: StepStatus | undefined): boolean {
  return status === 'pending' || status === 'succeeded';
}

/** Returns whether a step with `status` was refused or undone. */
export function isClosed(status: StepStatus | undefined): boolean {
  return status === 'failed' || status === 'compensated';
}

/** Returns the variant under which the order runs. If Order has lost it, any participant's record has the same. */
export function getVariant(records: OrderRecords): SagaVariant | undefined {
  if (records.order !== undefined) return pickVariant(records.order);
  return orderSaga.steps.map((step) => pickVariant(getStepRecord(records, step.participant))).find(Boolean);
}

/** Returns the steps of the definition's version under which the order was placed. */
export function getOrderSteps(records: OrderRecords): SagaStep[] {
  return getSteps(orderSaga, getVariant(records)?.sagaVersion ?? 1);
}

/** Returns those of `steps` that belong to an added participant. The default is the steps of the order's version. */
export function getAddedSteps(
  records: OrderRecords,
  steps: readonly SagaStep[] = getOrderSteps(records),
): AddedStep[] {
  return steps
    .filter(({ participant }) => !CORE_PARTICIPANTS.includes(participant))
    .map((step) => ({
      step,
      participant: step.participant as ParticipantName,
      record: getStepRecord(records, step.participant),
      status: getStepStatus(records, step.participant),
    }));
}
