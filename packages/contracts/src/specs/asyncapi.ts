import { getCommands, getPublishedEvents } from '@backstitch/saga/definition';
import { getSubscribedEvents } from '@backstitch/saga/routing';
import { sagaVariantSchema } from '@backstitch/saga/variant';
import { z } from 'zod';
import manifest from '../../package.json' with { type: 'json' };
import {
  type CommandType,
  commandSchemas,
  EVENT_DATA_SCHEMA,
  type EventType,
  eventSchemas,
} from '../events.ts';
import { orderSaga, type ParticipantName, participantNames } from '../order-saga.ts';
import { toJsonSchema } from './json-schema.ts';

const info = {
  title: 'Backstitch events and commands',
  version: manifest.version,
  description:
    "CloudEvents 1.0 in Kafka's binary mode, keyed by the order's id and delivered at least once. " +
    'Drop repeats by `ce_id`, and ignore fields that you do not know.',
};

interface MessageInfo {
  type: string;
  schema: z.ZodType;
  kind: 'event' | 'command';
  sender: ParticipantName;
  receivers: ParticipantName[];
}

const events = participantNames.flatMap((sender) =>
  (getPublishedEvents(orderSaga, sender) as EventType[]).map((type): MessageInfo => {
    const receivers = participantNames.filter((name) => getSubscribedEvents(orderSaga, name).includes(type));
    return {
      type,
      schema: eventSchemas[type].extend(sagaVariantSchema.shape),
      kind: 'event',
      sender,
      receivers,
    };
  }),
);

const commands = participantNames.flatMap((receiver) =>
  (getCommands(orderSaga, receiver) as CommandType[]).map((type): MessageInfo => {
    const schema = commandSchemas[type].extend(sagaVariantSchema.shape);
    return { type, schema, kind: 'command', sender: orderSaga.initiator.participant, receivers: [receiver] };
  }),
);

function describeMessage({ kind, sender, receivers }: MessageInfo, topic: string): string {
  const condition = kind === 'command' ? ', only for an orchestrated order' : '';
  return `Sent by ${sender} on the topic ${topic}${condition}. Read by ${receivers.join(' and ') || 'no service of the saga'}.`;
}

function createHeadersSchema(type: string): z.ZodType {
  return z.object({
    ce_specversion: z.literal('1.0'),
    ce_id: z.string(),
    ce_source: z.string(),
    ce_type: z.literal(type),
    ce_time: z.iso.datetime(),
    ce_dataschema: z.literal(EVENT_DATA_SCHEMA),
    'content-type': z.literal('application/json'),
    traceparent: z.string().optional(),
  });
}

/** Returns the AsyncAPI 3 document of the saga's topics. Each operation is named after the service that performs it. */
export function createAsyncApiDocument(): object {
  const channels: Record<string, { address: string; messages: Record<string, object> }> = {};
  const operations: Record<string, object> = {};
  for (const message of [...events, ...commands]) {
    const { type, schema, kind, sender, receivers } = message;
    const { topic } = orderSaga.participants[sender];
    channels[topic] ??= { address: topic, messages: {} };
    channels[topic].messages[type] = {
      name: type,
      summary: describeMessage(message, topic),
      tags: [{ name: kind }],
      headers: toJsonSchema(createHeadersSchema(type)),
      payload: toJsonSchema(schema),
      bindings: { kafka: { key: { type: 'string', format: 'uuid' } } },
    };
    const references = {
      channel: { $ref: `#/channels/${topic}` },
      messages: [{ $ref: `#/channels/${topic}/messages/${type}` }],
    };
    operations[`${sender}-sends-${type}`] = { action: 'send', ...references };
    for (const receiver of receivers)
      operations[`${receiver}-receives-${type}`] = { action: 'receive', ...references };
  }
  return { asyncapi: '3.0.0', info, defaultContentType: 'application/json', channels, operations };
}
