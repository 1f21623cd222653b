import { z } from 'zod';
import { urlVariable } from '../config.ts';
import type { Tracer, TracerOptions } from './tracer.ts';

/** Any of these variables enables tracing. The SDK reads them, and all other `OTEL_*` variables, itself. */
export const tracingVariables = {
  OTEL_EXPORTER_OTLP_ENDPOINT: urlVariable.optional(),
  OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: urlVariable.optional(),
  OTEL_TRACES_EXPORTER: z.string().optional(),
  OTEL_CONFIG_FILE: z.string().optional(),
};
/** The parsed values of `tracingVariables`. */
export type TracingConfig = z.infer<z.ZodObject<typeof tracingVariables>>;

/** Returns a tracer if `config` names an exporter. Otherwise the SDK is not loaded, which saves memory and time. */
export async function startTracing(
  config: TracingConfig,
  options: TracerOptions,
): Promise<Tracer | undefined> {
  const variableNames = Object.keys(tracingVariables) as (keyof TracingConfig)[];
  if (variableNames.every((name) => config[name] === undefined)) return undefined;
  const { startSdkTracer } = await import('./sdk-tracer.ts');
  return startSdkTracer(options);
}
