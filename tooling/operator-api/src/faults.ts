import {
  createIntegerSchema,
  epochMsSchema,
  orderIdSchema,
  type ParticipantName,
  participantNames,
} from '@backstitch/contracts';
import { shortenId } from '@backstitch/contracts/format';
import { z } from 'zod';
import { abortMetrics, formatAbortValue, formatPercent, isRatioMetric } from './abort-conditions.ts';
import { serviceNames } from './components.ts';

export const providerNames = ['gateway', 'mailer', 'recommender'] as const;
export type ProviderName = (typeof providerNames)[number];

const providerKinds = ['down', 'error', 'slow', 'hang', 'lost-reply', 'garbage', 'late-request'] as const;
const serviceKinds = [
  'down',
  'pause',
  'slow',
  'error',
  'duplicate',
  'reorder',
  'partition',
  'poison',
  'crash',
] as const;
/** Each of these faults disables a safeguard, to show why the safeguard exists. */
export const sabotageKinds = ['lose-events', 'fresh-keys', 'timeout-as-decline'] as const;

/** The console lists a breaker that is not in automatic mode as a fault of one of these kinds. It cannot be injected. */
const forcedBreakerKinds = ['forced-open', 'forced-closed'] as const;

const participantKinds = [...serviceKinds, 'lose-events'] as const;
const kindsByParticipant = Object.fromEntries(participantNames.map((name) => [name, participantKinds]));

export const faultKindsByTarget = {
  gateway: providerKinds,
  mailer: providerKinds,
  recommender: providerKinds,
  ...(kindsByParticipant as Record<ParticipantName, typeof participantKinds>),
  payment: [...serviceKinds, ...sabotageKinds],
  providers: ['down'],
  kafka: ['down'],
  postgres: ['down'],
} as const;
export type FaultTarget = keyof typeof faultKindsByTarget;
export type FaultKind = (typeof faultKindsByTarget)[FaultTarget][number];

export const crashPoints = [
  'before-commit',
  'after-commit',
  'after-publish',
  'before-offset-commit',
  'after-call',
] as const;
export type CrashPoint = (typeof crashPoints)[number];

/** `prepare` and `webhook` exist only with `GATEWAY=stripe`. */
export const gatewayOperations = ['charge', 'lookup', 'reversal', 'prepare', 'webhook'] as const;
export const partitionPeers = ['kafka', 'database'] as const;

function createEnumSchema<const Name extends string>(names: readonly Name[]): z.ZodType<Name, string> {
  return z.string().trim().toLowerCase().pipe(z.enum(names));
}

const faultFields = z.strictObject({
  target: createEnumSchema<FaultTarget>([...providerNames, ...serviceNames, 'kafka', 'postgres']),
  kind: createEnumSchema<FaultKind>([...new Set([...providerKinds, ...serviceKinds, ...sabotageKinds])]),
  seconds: z.number().positive().max(86_400).default(30),
  /** The fraction of calls or messages that the fault affects. */
  rate: z.number().positive().max(1).default(1),
  orderId: orderIdSchema.optional(),
  /** For a provider's `error`. */
  status: createIntegerSchema(400, 599).optional(),
  retryAfterSeconds: createIntegerSchema(1, 3_600).optional(),
  /** For `slow` and `late-request`. */
  delayMs: createIntegerSchema(1, 120_000).optional(),
  /** For the gateway: the only operation that is affected. */
  operation: createEnumSchema(gatewayOperations).optional(),
  /** Required for `crash`. */
  point: createEnumSchema(crashPoints).optional(),
  /** For `partition`: the only connection that is cut. By default both are. */
  from: createEnumSchema(partitionPeers).optional(),
  /** The abort condition: the fault ends early once the metric `abortOn` exceeds `abortAbove`. */
  abortOn: createEnumSchema(abortMetrics).optional(),
  abortAbove: z.number().min(0).optional(),
});
export type FaultRequest = z.infer<typeof faultFields>;
export type FaultInput = Pick<FaultRequest, 'target' | 'kind'> & Partial<FaultRequest>;

export function isProvider(target: string): target is ProviderName {
  return providerNames.some((name) => name === target);
}

/** Returns the optional fields that apply to a fault of this `target` and `kind`. Any other is rejected. */
export function getFaultOptions({ target, kind }: Pick<FaultRequest, 'target' | 'kind'>): string[] {
  const affectsWholeProcess = kind === 'partition' || (kind === 'down' && !isProvider(target));
  const applies = {
    rate: !affectsWholeProcess,
    orderId: !affectsWholeProcess && target !== 'recommender',
    status: kind === 'error' && isProvider(target),
    retryAfterSeconds: kind === 'error' && isProvider(target),
    delayMs: kind === 'slow' || kind === 'late-request',
    operation: target === 'gateway',
    point: kind === 'crash',
    from: kind === 'partition',
  };
  return Object.entries(applies).flatMap(([field, applicable]) => (applicable ? [field] : []));
}

export const faultRequestSchema = faultFields.superRefine((fault, context) => {
  const addIssue = (field: string, message: string): void =>
    context.addIssue({ code: 'custom', path: [field], message });
  const { target, kind, seconds: _seconds, rate, abortOn, abortAbove, ...options } = fault;
  const kinds: readonly FaultKind[] = faultKindsByTarget[target];
  if (!kinds.includes(kind))
    return addIssue('kind', `must be one of these for ${target}: ${kinds.join(', ')}`);
  if (target === 'product' && fault.point === 'after-call')
    addIssue('point', 'product makes no call for an order');
  if (kind === 'crash' && fault.point === undefined)
    addIssue('point', `is required: one of ${crashPoints.join(', ')}`);
  if (abortOn === undefined && abortAbove !== undefined)
    addIssue('abortOn', `is required with abortAbove: one of ${abortMetrics.join(', ')}`);
  if (abortOn !== undefined && abortAbove === undefined) addIssue('abortAbove', 'is required with abortOn');
  if (abortOn !== undefined && isRatioMetric(abortOn) && (abortAbove ?? 0) >= 1)
    addIssue('abortAbove', `must be below 1 for ${abortOn}, such as 0.2 for 20%`);
  for (const field of [...Object.keys(options), ...(rate < 1 ? ['rate'] : [])]) {
    if (!getFaultOptions(fault).includes(field)) addIssue(field, `does not apply to ${target} ${kind}`);
  }
});

export const faultSchema = z.object({
  ...faultFields.shape,
  kind: faultFields.shape.kind.or(z.enum(forcedBreakerKinds)),
  id: z.string(),
  /** For `forced-open` and `forced-closed`: the dependency whose breaker is forced. `target` is its caller. */
  breaker: z.string().optional(),
  /** Null for a component that stays killed until it is started, and for a forced breaker. */
  endsAtMs: epochMsSchema.nullable(),
  sabotage: z.boolean(),
  /** How many times the fault has been triggered. */
  hits: z.int(),
});
export type Fault = z.infer<typeof faultSchema>;

/** A fault that its abort condition has ended. */
export const abortedFaultSchema = faultSchema.extend({ abortedAtMs: epochMsSchema, reason: z.string() });
export type AbortedFault = z.infer<typeof abortedFaultSchema>;

export const faultListSchema = z.object({
  faults: z.array(faultSchema),
  /** The faults that were aborted in the last ten minutes, newest first. Absent if there are none. */
  abortedFaults: z.array(abortedFaultSchema).optional(),
});
export type FaultList = z.infer<typeof faultListSchema>;

/** Returns whether `fault` makes its target fail every call, rather than some calls or operations. */
export function isTotalOutage({ kind, rate, operation, orderId }: Fault): boolean {
  return kind === 'down' && rate === 1 && operation === undefined && orderId === undefined;
}

/** Formats `fault` as, for example, `gateway error (status 500, 20% of the time)`. */
export function describeFault(fault: Pick<Fault, 'target' | 'kind'> & Partial<Fault>): string {
  if (fault.breaker) return `${fault.breaker} breaker ${fault.kind.replace('-', ' ')}`;
  const { target, kind, rate = 1, abortOn, abortAbove, ...options } = fault;
  const { orderId, status, retryAfterSeconds, delayMs, operation, point, from } = options;
  const details = [
    point,
    from && `from ${from}`,
    operation && `${operation}s only`,
    status && `status ${status}`,
    retryAfterSeconds && `retry after ${retryAfterSeconds} s`,
    delayMs && `by ${delayMs} ms`,
    rate < 1 && `${formatPercent(rate)} of the time`,
    orderId && `order ${shortenId(orderId)}`,
    abortOn && abortAbove !== undefined && `aborts above ${formatAbortValue(abortOn, abortAbove)}`,
  ].filter(Boolean);
  return details.length > 0 ? `${target} ${kind} (${details.join(', ')})` : `${target} ${kind}`;
}
