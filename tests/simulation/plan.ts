import { coordinationModes } from '@backstitch/saga/definition';
import * as fc from 'fast-check';
import { REFUSED_ADDRESS } from './providers.ts';

/** The relative frequency of each kind of action that every run enables. Only `step` and `many steps` run queued tasks. */
const COMMON_ACTIONS = {
  step: 70,
  delay: 6,
  resume: 4,
  duplicate: 3,
  'prune inbox': 1,
  crash: 2,
  'lose lease': 2,
  'toggle breaker': 2,
  'lose request': 1,
  'lose reply': 2,
  'late request': 2,
  'advance time': 3,
  cancel: 3,
  reprice: 1,
  restock: 1,
};

/** Each run enables a random subset of these groups, so that one group's effects do not always hide another's. */
const OPTIONAL_ACTIONS = {
  // Lets orders get far enough for the other faults to reach their last steps.
  bursts: { 'many steps': 4 },
  'clock-skew': { 'skew clock': 2 },
  restores: { 'back up': 2, 'back up during outage': 4, 'toggle relay': 3, restore: 3 },
  'lost-events': { 'lose event': 6 },
  'mixed-versions': { 'toggle version': 4 },
  'rolling-upgrade': { 'switch replica': 6 },
  'new-step': { 'reject in new step': 2 },
  refusals: { 'refuse calls': 6, resolve: 3 },
  stripe: {
    'change at stripe': 10,
    'fail at stripe': 3,
    'expire keys': 1,
    'deliver webhook': 5,
    'repeat webhook': 1,
    'lose webhook': 3,
    'poll refunds': 1,
    'cancel paid orders': 4,
    'fail refunds': 5,
    'resolve refund': 6,
  },
};

export type FaultGroup = keyof typeof OPTIONAL_ACTIONS;
export type ActionKind =
  keyof typeof COMMON_ACTIONS | { [Group in FaultGroup]: keyof (typeof OPTIONAL_ACTIONS)[Group] }[FaultGroup];

/** `choice` is an index into the action's possible targets, modulo their count, so any list of actions is valid and can be shrunk. */
export interface Action {
  kind: ActionKind;
  choice: number;
}

export const SCARCE_SKUS = ['MUG', 'CAP'];
/** An order for one of these has `BULK_QUANTITY` units, which the sample rule of a generated participant refuses. */
const BULK_SKUS = ['PIN', 'PEN'];
const BULK_QUANTITY = 101;
export const FAULT_GROUPS = Object.keys(OPTIONAL_ACTIONS) as FaultGroup[];

/** Returns the id of the order at `index` of a plan. The schemas of the messages require a UUID. */
export function getOrderId(index: number): string {
  return `00000000-0000-7000-8000-${String(index).padStart(12, '0')}`;
}

export function getOrderIndex(orderId: string): number {
  return Number(orderId.slice(-12));
}

/** Returns the units of each SKU at the start of a run. */
export function getInitialUnits(unitsPerSku: number): Record<string, number> {
  return { MUG: unitsPerSku, CAP: unitsPerSku, PIN: 2 * BULK_QUANTITY, PEN: 2 * BULK_QUANTITY };
}

/** Returns the kinds of action that `faultGroups` enable. A run replaces an action of any other kind with `step`. */
export function getEnabledActions(faultGroups: FaultGroup[]): Set<string> {
  return new Set(
    [COMMON_ACTIONS, ...faultGroups.map((group) => OPTIONAL_ACTIONS[group])].flatMap(Object.keys),
  );
}

function createBiasedArbitrary<const Value>(commonValue: Value, ...rareValues: Value[]): fc.Arbitrary<Value> {
  return fc.constantFrom(...Array<Value>(8).fill(commonValue), ...rareValues);
}

const orderArbitrary = fc.record({
  email: createBiasedArbitrary<string>('ada@example.com', REFUSED_ADDRESS),
  items: fc
    .tuple(
      createBiasedArbitrary(
        ['MUG'],
        ['CAP'],
        ['CAP'],
        SCARCE_SKUS,
        SCARCE_SKUS,
        SCARCE_SKUS,
        ['MUG', 'UNKNOWN'],
        ['PIN'],
        ['PEN'],
      ),
      fc.integer({ min: 1, max: 2 }),
    )
    .map(([skus, quantity]) =>
      skus.map((sku) => ({ sku, quantity: BULK_SKUS.includes(sku) ? BULK_QUANTITY : quantity })),
    ),
  paymentMethod: createBiasedArbitrary<string>('card_ok', 'card_declined', 'card_declined'),
  /** Replaces `paymentMethod` in a run with Stripe. */
  stripePaymentMethod: fc.constantFrom(
    'pm_succeeds',
    'pm_succeeds',
    'pm_succeeds',
    'pm_authenticates',
    'pm_authenticates',
    'pm_processes',
    'pm_declined',
    'pm_declined_once',
    'pm_unknown',
  ),
  maxTotalCents: createBiasedArbitrary<number | null>(null, 150, 400),
  deadlineSeconds: fc.constantFrom(30, 10, 3),
  coordination: fc.constantFrom(...coordinationModes),
  /** How many versions older than the definition the replica that accepts the order is, modulo their count. */
  versionAge: fc.nat(59),
});

const weightedKinds = [COMMON_ACTIONS, ...Object.values(OPTIONAL_ACTIONS)]
  .flatMap((weights) => Object.entries(weights))
  .flatMap(([kind, weight]) => Array<ActionKind>(weight).fill(kind as ActionKind));
const actionArbitrary: fc.Arbitrary<Action> = fc.record({
  kind: fc.constantFrom(...weightedKinds),
  choice: fc.nat(59),
});

/** A run that enables the group in the key never enables the group in the value. */
const EXCLUDED_GROUPS: Partial<Record<FaultGroup, FaultGroup>> = {
  // A final order waits for nothing, so only `saga reconcile` finds a late success whose events were lost as well.
  'lost-events': 'new-step',
  // The previous release cannot charge through Stripe.
  stripe: 'mixed-versions',
};

const faultGroupsArbitrary = fc
  .subarray(FAULT_GROUPS)
  .map((groups) => groups.filter((group) => !groups.some((other) => EXCLUDED_GROUPS[other] === group)));

/** Every random value of one run. */
export interface Plan {
  faultGroups: FaultGroup[];
  unitsPerSku: number;
  orders: (typeof orderArbitrary extends fc.Arbitrary<infer Order> ? Order : never)[];
  actions: Action[];
}

/** Generates plans with exactly `faultGroups` or, if that is undefined, with a random subset of all groups. */
export function createPlanArbitrary(faultGroups: FaultGroup[] | undefined): fc.Arbitrary<Plan> {
  return fc.record({
    faultGroups: faultGroups ? fc.constant(faultGroups) : faultGroupsArbitrary,
    unitsPerSku: fc.integer({ min: 1, max: 10 }),
    orders: fc.array(orderArbitrary, { minLength: 1, maxLength: 6, size: 'max' }),
    actions: fc.array(actionArbitrary, { maxLength: 160, size: 'max' }),
  });
}
