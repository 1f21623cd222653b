import { orderSaga } from '@backstitch/contracts';
import type { RestoreInput, SagaInput } from '@backstitch/saga/decision';
import type { SagaStep } from '@backstitch/saga/definition';
import { getOrderSteps } from '../../../services/order/src/domain/progress.ts';
import { type Rules, realRules } from '../rules.ts';

/** Mutations of the orchestrator and of the routes of an orchestrated order. */
export const orchestrationGuards = {
  'ignoring-events-when-orchestrated': {
    createMessageRouter(saga, participant) {
      const routeMessage = realRules.createMessageRouter(saga, participant);
      return (message) => {
        const input = routeMessage(message) ?? routeMessage({ ...message, coordination: null });
        return input && { ...input, coordination: message.coordination };
      };
    },
  },

  'repeating-commands': {
    coordinateDecision(participant, ...rest) {
      const { events, ...decision } = realRules.coordinateDecision(participant, ...rest);
      const isRepeatedCommand = (message: { type: string }): boolean =>
        'repeat' in message && message.type in participant.saga.commands;
      return { ...decision, events: events?.filter((message) => !isRepeatedCommand(message)) };
    },
  },
} satisfies Record<string, Partial<Rules>>;

/** Mutations of the rules that only matter once a step has been added. */
export const addedStepGuards = {
  'ignoring-older-versions': {
    createMessageRouter(saga, participant) {
      const routeMessage = realRules.createMessageRouter(saga, participant);
      if (!(participant in realRules.addedParticipants)) return routeMessage;
      return (message) => routeMessage({ ...message, sagaVersion: saga.version });
    },
  },

  'finishing-under-own-version': {
    decideOrder(order, input, nowMs) {
      const { state, ...effects } = realRules.decideOrder(
        order && { ...order, sagaVersion: orderSaga.version },
        input,
        nowMs,
      );
      return { ...effects, state: state && { ...state, sagaVersion: (order ?? state).sagaVersion } };
    },
  },

  'retrying-a-newer-version': {
    createMessageParser(saga, types) {
      const parseMessage = realRules.createMessageParser({ ...saga, version: Infinity }, types);
      return (message) => (types.includes(message.type) ? parseMessage(message) : undefined);
    },
  },

  'restoring-the-variant': {
    coordinateDecision(participant, before, input, decision) {
      const isRestoredPlacement = (input as RestoreInput<SagaInput>).event?.type === 'order.placed';
      return isRestoredPlacement
        ? decision
        : realRules.coordinateDecision(participant, before, input, decision);
    },
  },

  'awaiting-a-missing-outcome': {
    orchestrator: {
      ...realRules.orchestrator,
      getProgress(order) {
        const { direction, getStatus } = realRules.orchestrator.getProgress(order);
        const isOvertaken = (step: SagaStep): boolean =>
          getStatus(step) === 'pending' &&
          getOrderSteps(order)
            .slice(getOrderSteps(order).indexOf(step))
            .some((laterStep) => getStatus(laterStep) === 'succeeded');
        return { direction, getStatus: (step) => (isOvertaken(step) ? 'succeeded' : getStatus(step)) };
      },
    },
  },
} satisfies Record<string, Partial<Rules>>;
