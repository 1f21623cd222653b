import type { z } from 'zod';
import { getSteps, type SagaDefinition } from './definition.ts';
import { getAwaitedActions, type SagaProgress } from './progress.ts';
import type { SagaVariant } from './variant.ts';

/** What the orchestrator needs to know of the initiator's state. It holds no business rule. */
export interface OrchestratorOptions<State> {
  getProgress(state: State): SagaProgress;
  /** Returns every field that a command can need. The schema of each command picks its own. */
  getCommandData(state: State): object;
}

interface Message {
  type: string;
  repeat?: boolean;
}

/**
 * The orchestrator. Returns the messages to publish for a decision of the initiator that took the saga from `before` to
 * `after` and returned `events`: those events, and a command for each action that the saga has begun to wait for. If
 * the decision repeats its request, every awaited command is repeated in place of that event.
 */
export function addCommands<State extends SagaVariant>(
  saga: SagaDefinition,
  { getProgress, getCommandData }: OrchestratorOptions<State>,
  { before, after, events }: { before: State | undefined; after: State; events: Message[] },
): Message[] {
  const steps = getSteps(saga, after.sagaVersion ?? 1);
  const isRepeat = events.some(({ repeat }) => repeat);
  const sentActions = before === undefined || isRepeat ? [] : getAwaitedActions(steps, getProgress(before));
  const commands = getAwaitedActions(steps, getProgress(after))
    .filter((action) => !sentActions.includes(action))
    .map(({ command: type }) => {
      const data = (saga.commands[type] as z.ZodType<object>).parse(getCommandData(after));
      return { type, ...data, ...(isRepeat && { repeat: true }) };
    });
  return [...events.filter(({ repeat }) => !repeat), ...commands];
}
