import type { CloudEvent } from '@backstitch/messaging';
import { z } from 'zod';
import { assertKnownVersion } from './coordination.ts';
import type { RestoreInput, SagaInput } from './decision.ts';
import { getSagaId, type SagaDefinition } from './definition.ts';
import { type SagaVariant, sagaVariantSchema } from './variant.ts';

/**
 * Returns a parser of the events and commands in `types`. It skips the other messages of `saga`, and throws on one that
 * `saga` does not describe. A message of a newer version is retried, until a replica that knows that version takes it.
 */
export function createMessageParser(
  saga: SagaDefinition,
  types: string[],
): (event: CloudEvent) => SagaInput | undefined {
  const allSchemas = { ...saga.events, ...saga.commands };
  const schemas = new Map(types.map((type) => [type, z.compile(allSchemas[type] as z.ZodType<object>)]));
  return ({ type, dataSchema = saga.dataSchema, data }) => {
    const schema = schemas.get(type);
    if (schema === undefined && Object.hasOwn(allSchemas, type)) return undefined;
    const body = data() as SagaVariant | null;
    const variant = body?.sagaVersion || body?.coordination ? parseBody(sagaVariantSchema, body) : undefined;
    if (variant !== undefined) assertKnownVersion(saga, variant);
    if (schema === undefined) throw new Error(`the event type ${type} is unknown`);
    if (dataSchema !== saga.dataSchema) throw new Error(`the version ${dataSchema} is unknown`);
    return { type, ...parseBody(schema, body), ...variant };
  };
}

function parseBody<Body>(schema: z.ZodType<Body>, body: unknown): Body {
  const parsed = schema.safeParse(body);
  if (!parsed.success) throw new Error(z.prettifyError(parsed.error));
  return parsed.data;
}

/** Returns the input that restores `event`. `origin` says in the saga's history where the event was found. */
export function createRestoreInput(
  saga: SagaDefinition,
  { event, occurredAtMs }: Pick<RestoreInput<SagaInput>, 'event' | 'occurredAtMs'>,
  origin: string,
): RestoreInput<SagaInput> {
  const historyMetadata = { detail: `${event.type} from ${origin}` };
  return { type: 'restore', [saga.idField]: getSagaId(saga, event), event, occurredAtMs, historyMetadata };
}
