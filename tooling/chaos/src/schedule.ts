import { orderSaga, type ParticipantName, participantNames } from '@backstitch/contracts';
import { createSeededRandom, type Random } from '@backstitch/load';
import {
  crashPoints,
  type FaultInput,
  faultKindsByTarget,
  type ProviderName,
} from '@backstitch/operator-api';
import { getInputTopics } from '@backstitch/saga/definition';
import type { CrashStep, DataLossStep, FaultStep, KillStep, Step } from './step.ts';

export const REPLICAS = 2;

const ROUND_SECONDS = 20;
const deliveryKinds = ['pause', 'slow', 'error', 'duplicate', 'reorder', 'poison'] as const;
const replicas = participantNames.flatMap((target) =>
  Array.from({ length: REPLICAS }, (_, replica) => ({ target, replica })),
);

/** Draws a time or a duration between `minPercent` and `maxPercent` of the round's length. */
type DrawMs = (minPercent: number, maxPercent: number) => number;

type ProviderFaultKind = (typeof faultKindsByTarget.gateway)[number];

function createProviderFault(random: Random, target: ProviderName, kind: ProviderFaultKind): FaultInput {
  return {
    target,
    kind,
    // The rate is low because these faults overlap, and an open breaker would keep all calls from reaching them.
    rate: random.drawInteger(4, 12) / 100,
    ...(kind === 'error' && { status: random.pick([429, 500, 503]) }),
    // The range includes delays below and above the callers' timeout.
    ...((kind === 'slow' || kind === 'late-request') && { delayMs: random.drawInteger(200, 2_500) }),
  };
}

function createDeliveryFault(random: Random, kind: (typeof deliveryKinds)[number]): FaultInput {
  const target = random.pick(participantNames);
  if (kind === 'pause') return { target, kind };
  if (kind === 'slow') return { target, kind, delayMs: random.drawInteger(20, 300) };
  return { target, kind, rate: random.drawInteger(3, kind === 'duplicate' ? 100 : 10) / 100 };
}

/** Creates one fault of each kind that does not end a process. */
function createNonFatalFaults(random: Random): FaultInput[] {
  return [
    ...faultKindsByTarget.gateway.map((kind) =>
      createProviderFault(random, random.pickWeighted({ gateway: 2, mailer: 1 }), kind),
    ),
    ...deliveryKinds.map((kind) => createDeliveryFault(random, kind)),
  ];
}

/** Assigns each crash point to a different replica, because a crash clears the replica's other faults. */
function planCrashes(random: Random, drawMs: DrawMs): CrashStep[] {
  const unusedReplicas = random.shuffle(replicas);
  // `after-call`, the last point, is assigned first, because it needs a replica of Payment.
  return crashPoints.toReversed().flatMap((point) => {
    const index = unusedReplicas.findIndex(({ target }) => point !== 'after-call' || target === 'payment');
    const span = { atMs: drawMs(28, 29), forMs: drawMs(45, 45) };
    return unusedReplicas
      .splice(index, 1)
      .map((selected) => ({ type: 'crash', ...selected, point, ...span }));
  });
}

/** Plans the kills. `restored` is excluded, because its restore may kill it at about the same time. */
function planKills(random: Random, drawMs: DrawMs, restored: ParticipantName): KillStep[] {
  const killedService = random.pick(participantNames.filter((name) => name !== restored));
  const killedReplica = random.pick(
    replicas.filter(({ target }) => target !== killedService && target !== restored),
  );
  const others = (['providers', 'kafka', 'postgres'] as const).map((target) => ({ target }));
  const targets = [{ target: killedService }, killedReplica, ...others];
  return targets.map((target) => ({ type: 'kill', ...target, atMs: drawMs(82, 90), forMs: drawMs(1, 8) }));
}

/**
 * Plans a restore of Order, a deletion of unread records, and a restore of `restored`. Order's restore keeps its topic,
 * because no other record holds the idempotency keys, and the submissions could then not be checked.
 */
function planDataLosses(random: Random, drawMs: DrawMs, restored: ParticipantName): DataLossStep[] {
  const consumer = random.pick(participantNames);
  const topic = random.pick(getInputTopics(orderSaga, consumer));
  return [
    {
      type: 'restore',
      target: 'order',
      isKilled: random.drawBoolean(0.5),
      deletesOwnTopic: false,
      atMs: drawMs(25, 26),
      forMs: drawMs(8, 14),
    },
    { type: 'deletion', target: consumer, topic, atMs: drawMs(27, 27), forMs: drawMs(3, 6) },
    {
      type: 'restore',
      target: restored,
      isKilled: random.drawBoolean(0.5),
      deletesOwnTopic: random.drawBoolean(1 / 3),
      atMs: drawMs(66, 68),
      forMs: drawMs(10, 13),
    },
  ];
}

/**
 * Plans one round of `lengthMs`: non-fatal faults, crashes, non-fatal faults again, then kills. A killed consumer
 * stalls its group until it is back or times out, and a fault is triggered only while orders flow, so crashes and kills
 * are grouped.
 */
function planRound(random: Random, lengthMs: number): Step[] {
  const drawMs: DrawMs = (min, max) =>
    random.drawInteger(Math.floor((lengthMs * min) / 100), Math.floor((lengthMs * max) / 100));
  const createFaultStep = (from: number, to: number, fault: FaultInput, replica?: number): FaultStep => ({
    type: 'fault',
    fault,
    replica,
    atMs: drawMs(from, to),
    forMs: fault.kind === 'pause' || fault.kind === 'partition' ? drawMs(2, 5) : drawMs(8, 14),
  });
  const partitions = (['database', 'kafka'] as const).map((from) => {
    const { target, replica } = random.pick(replicas);
    return createFaultStep(74, 77, { target, kind: 'partition', from }, replica);
  });
  const outages = ([random.pick(['gateway', 'mailer'] as const), 'recommender'] as const).map((target) =>
    createFaultStep(55, 68, {
      ...createProviderFault(random, target, random.pick(faultKindsByTarget.gateway)),
      rate: 1,
    }),
  );
  const restored = random.pick(participantNames.filter((name) => name !== 'order'));
  return [
    ...planDataLosses(random, drawMs, restored),
    ...createNonFatalFaults(random).map((fault) => createFaultStep(2, 14, fault)),
    ...planCrashes(random, drawMs),
    ...createNonFatalFaults(random).map((fault) => createFaultStep(62, 68, fault)),
    ...outages,
    ...partitions,
    ...planKills(random, drawMs, restored),
  ];
}

/** Returns the steps for `seed`, sorted by time. Every round contains every kind of fault except sabotage. */
export function createSchedule(seed: number, seconds: number): Step[] {
  const random = createSeededRandom(seed);
  // With several rounds, each lasts at least three times `ROUND_SECONDS`, to recover from the previous one's kills.
  const rounds = Math.max(1, Math.floor(seconds / (3 * ROUND_SECONDS)));
  const lengthMs = Math.floor((seconds * 1_000) / rounds);
  return Array.from({ length: rounds }, (_, index) =>
    planRound(random, lengthMs).map((step) => ({ ...step, atMs: step.atMs + index * lengthMs })),
  )
    .flat()
    .sort((a, b) => a.atMs - b.atMs);
}
