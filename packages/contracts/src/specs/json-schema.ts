import { z } from 'zod';

export type JsonSchema = z.core.JSONSchema.BaseSchema;

/** Returns the JSON Schema of the input of `schema`, in the dialect that OpenAPI and AsyncAPI share. */
export function toJsonSchema(schema: z.core.$ZodType): JsonSchema {
  const { $schema: _dialect, ...jsonSchema } = z.toJSONSchema(schema, {
    io: 'input',
    override({ zodSchema, jsonSchema: target }) {
      // Zod describes only the first stage of a pipe. Our pipes normalize in that stage, and validate in the second.
      const { def } = zodSchema._zod;
      if (def.type === 'pipe' && def.out._zod.def.type !== 'transform')
        Object.assign(target, toJsonSchema(def.out));
    },
  });
  // Tools outside JavaScript cannot all read Unicode classes in a pattern.
  return JSON.parse(JSON.stringify(jsonSchema), (key, value) =>
    key === 'pattern' ? value.replace('\\p{Cc}\\p{Cs}', '\\x00-\\x1f\\x7f-\\x9f') : value,
  );
}
