import { coordinationModes, getActions } from '@backstitch/saga/definition';
import { expect, it } from 'vitest';
import { baseSaga, currentSaga } from './definitions.ts';
import { realRules } from './rules.ts';
import { sampleSaga } from './sample-steps.ts';
import { runSimulation } from './simulate.ts';

const STATUS_CHANGES = [
  'order: request.place in none → APPROVAL_PENDING',
  'order: payment.captured in APPROVAL_PENDING → APPROVED',
  'order: mailer.sent in APPROVED → COMPLETED',
  'order: mailer.refused in APPROVED → COMPLETED',
  'order: stock.committed in APPROVED → COMPLETED',
  'order: payment.declined in APPROVAL_PENDING → CANCEL_PENDING',
  'order: stock.released in APPROVAL_PENDING → CANCEL_PENDING',
  'order: deadline.passed in APPROVAL_PENDING → CANCEL_PENDING',
  'order: request.cancel in APPROVAL_PENDING → CANCEL_PENDING',
  'order: request.cancel in COMPLETED → CANCEL_PENDING',
  'order: stock.rejected in APPROVAL_PENDING → CANCELED',
  'order: stock.rejected in CANCEL_PENDING → CANCELED',
  'order: stock.released in CANCEL_PENDING → CANCELED',
  'order: payment.declined in CANCEL_PENDING → CANCELED',
  'order: payment.reversed in CANCEL_PENDING → CANCELED',
  'order: operator.settle in APPROVED → COMPLETED',
  'order: payment.captured in APPROVAL_PENDING → COMPLETED',
  'order: stock.rejected in APPROVAL_PENDING → CANCEL_PENDING',
  'order: stock.rejected in APPROVED → CANCEL_PENDING',
  'product: stock.reserve in none → HELD',
  'product: stock.reserve in none → REJECTED',
  'product: stock.commit in HELD → COMMITTED',
  'product: stock.release in none → RELEASED',
  'product: stock.release in HELD → RELEASED',
  'product: stock.release in COMMITTED → RELEASED',
  'payment: payment.charge in none → CHARGING',
  'payment: payment.charge in none → DECLINED',
  'payment: gateway.captured in CHARGING → CAPTURED',
  'payment: gateway.declined in CHARGING → DECLINED',
  'payment: payment.reverse in none → REVERSED',
  'payment: payment.reverse in CHARGING → REVERSED',
  'payment: payment.reverse in CHARGING → REVERSING',
  'payment: payment.reverse in CAPTURED → REVERSING',
  'payment: payment.reverse in none → REVERSING',
  'payment: gateway.reversed in REVERSING → REVERSED',
  'payment: operator.settle in REVERSING → REVERSED',
  'payment: gateway.refund_failed in REVERSED → REVERSING',
];

const FAULTS = [
  ...Object.keys(baseSaga.participants).flatMap((service) => [
    `faults: ${service} crashes`,
    `faults: ${service} is restored`,
    `faults: ${service} is restored, and loses unpublished decisions`,
    `versions: the previous release of ${service} decides`,
  ]),
  ...['charge', 'reverse', 'mail'].map((kind) => `calls: a permanent refusal in a ${kind} job`),
  'faults: order.cancel_requested to payment is lost',
  'faults: payment.captured to order is lost',
  'faults: payment.reverse to payment is lost',
  'stripe: a key replays a 500',
  'stripe: the idempotency keys expire',
  'stripe: confirmIntent fails with a rate limit',
  'stripe: a confirm is rejected in canceled',
  'stripe: an intent goes from requires_action to succeeded',
  'stripe: an intent goes from requires_action to canceled',
  'stripe: an intent goes from processing to declined',
  'stripe: a refund goes from pending to failed',
  'stripe: a refund goes from succeeded to failed',
  'stripe: a webhook is repeated',
  'stripe: a webhook is lost',
  'stripe: listIntents',
  'recovery: a lost restock is inferred',
  'versions: a new step rejects a reserved order',
];

it('keeps the guarantees, and covers exactly the status changes of the protocol', {
  timeout: 120_000,
}, async () => {
  const { failure, sagaCount, coverage } = await runSimulation(
    { rules: realRules, saga: baseSaga },
    { seed: 1, sagas: 20_000 },
  );
  expect(failure).toBeUndefined();
  const decidedChanges = coverage
    .keys()
    .filter((description) => description.includes('→') && !description.includes('restore of'))
    .map((description) => description.replace(/repeated | \(on .*\)/g, ''));
  expect(new Set(decidedChanges)).toEqual(new Set(STATUS_CHANGES));
  expect(FAULTS.filter((fault) => !coverage.has(fault))).toEqual([]);
  // Canceling everything would keep the guarantees too.
  expect(coverage.get('outcome: COMPLETED')).toBeGreaterThan(sagaCount / 10);
});

const extendedSagas = [
  { name: 'two sample steps', saga: sampleSaga },
  ...(currentSaga.version > 1 ? [{ name: 'the steps that were added to orderSaga', saga: currentSaga }] : []),
];

it.each(extendedSagas)(
  'keeps the guarantees with $name, in every version and mode',
  { timeout: 120_000 },
  async ({ saga }) => {
    const { failure, coverage } = await runSimulation({ rules: realRules, saga }, { seed: 1, sagas: 5_000 });
    expect(failure).toBeUndefined();
    const versions = Array.from({ length: saga.version }, (_, index) => index + 1);
    const expected = [
      'versions: an input of a newer version is retried',
      ...versions.flatMap((version) =>
        coordinationModes.flatMap((mode) =>
          ['COMPLETED', 'CANCELED'].map((status) => `variant: ${status} in version ${version} under ${mode}`),
        ),
      ),
      ...saga.steps.map(({ participant }) => `faults: ${participant} is restored`),
      ...saga.steps.flatMap(getActions).map(({ success }) => `faults: ${success} to order is lost`),
    ];
    expect(expected.filter((description) => !coverage.has(description))).toEqual([]);
  },
);
