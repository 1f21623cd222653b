import { orderSaga } from '@backstitch/contracts';
import type { SagaDefinition } from '@backstitch/saga/definition';
import { addedParticipantNames, getAddedParticipantPorts } from '@backstitch/stack/service-ports';
import type { z } from 'zod';
import { parseParticipantName } from './participant-name.ts';

/** What is to be generated. The templates use these fields. */
export interface ParticipantPlan {
  name: string;
  /** `name` with an initial capital. */
  title: string;
  /** `name` in upper case. */
  variablePrefix: string;
  /** The definition's new version. */
  version: number;
  /** The index that the new step gets in the definition's `steps`. */
  stepIndex: number;
  /** The command of the step that follows. The new step receives the same data, and passes it on. */
  nextCommand: string;
  /** The fields of that data, except `orderId` and `repeat`, separated by commas. */
  passedFields: string;
  /** Whether that data has Product's prices. */
  isPriced: boolean;
  publicPort: number;
  operatorPort: number;
  /** The time in the format with which Prisma names a migration. */
  migrationTimestamp: string;
}

/** Returns the index of the first step of the participant `before`. Throws unless a compensatable step can precede it. */
export function findStepIndex({ steps, initiator }: SagaDefinition, before: string): number {
  const pivotIndex = steps.findIndex(({ kind }) => kind === 'pivot');
  const candidates = steps.slice(0, pivotIndex + 1).map(({ participant }) => participant);
  if (candidates.includes(before)) return candidates.indexOf(before);
  const cause =
    before === initiator.participant
      ? `${before} starts the saga, so no step can precede it`
      : `${JSON.stringify(before)} has no step at or before the saga's pivot, after which no step can refuse`;
  throw new Error(`--before is invalid: ${cause}. Choose from ${[...new Set(candidates)].join(', ')}.`);
}

/** Returns the plan for the participant `nameText`, whose step precedes that of `before`. Throws if either is invalid. */
export function planParticipant(nameText: string, before: string): ParticipantPlan {
  const saga: SagaDefinition = orderSaga;
  const name = parseParticipantName(nameText);
  const stepIndex = findStepIndex(saga, before.trim().toLowerCase());
  const nextCommand = String(saga.steps[stepIndex]?.command);
  const fields = Object.keys((saga.commands[nextCommand] as z.ZodObject).shape);
  const { publicPort, operatorPort } = getAddedParticipantPorts(addedParticipantNames.length);
  return {
    name,
    title: name.replace(/^./, (initial) => initial.toUpperCase()),
    variablePrefix: name.toUpperCase(),
    version: saga.version + 1,
    stepIndex,
    nextCommand,
    passedFields: fields.filter((field) => field !== 'orderId' && field !== 'repeat').join(', '),
    isPriced: fields.includes('totalCents'),
    publicPort,
    operatorPort,
    migrationTimestamp: new Date().toISOString().replace(/\D/g, '').slice(0, 14),
  };
}
