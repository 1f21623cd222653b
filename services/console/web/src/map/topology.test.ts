import { orderSaga } from '@backstitch/contracts';
import { describe, expect, it } from 'vitest';
import { listMessages, listParticipants } from './topology.ts';

const createStep = (name) => ({
  participant: name,
  kind: 'compensatable',
  command: `${name}.reserve`,
  success: `${name}.reserved`,
  failure: `${name}.rejected`,
  compensation: { command: `${name}.release`, success: `${name}.released` },
});

const [stockStep, paymentStep, commitStep] = ['stock.reserve', 'payment.charge', 'stock.commit'].map((type) =>
  orderSaga.steps.find(({ command }) => command === type),
);
const { order, product, payment } = orderSaga.participants;
const extendedSaga = {
  ...orderSaga,
  steps: [createStep('first'), stockStep, createStep('third'), paymentStep, commitStep],
  participants: { order, product, payment, third: { topic: 'third' }, first: { topic: 'first' } },
  commands: { ...orderSaga.commands, 'third.reserve': {}, 'third.release': {} },
};
const findMessage = (type) => listMessages(extendedSaga).find((message) => message.type === type);

describe('the topology of a saga with two added participants', () => {
  it('lists the participants in the order of their steps', () => {
    expect(listParticipants(extendedSaga)).toEqual(['order', 'first', 'product', 'third', 'payment']);
  });

  it('routes an event to the initiator and to the participants that it triggers', () => {
    expect(findMessage('stock.reserved')).toMatchObject({ writer: 'product', readers: ['order', 'third'] });
    expect(findMessage('third.rejected')).toMatchObject({
      variant: 'refusal',
      readers: ['order', 'first', 'product'],
    });
  });

  it('routes a command from the initiator to one participant', () => {
    expect(findMessage('third.release')).toEqual({
      type: 'third.release',
      variant: 'undo-command',
      writer: 'order',
      readers: ['third'],
    });
  });
});
