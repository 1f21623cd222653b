import { type Line, orderSaga } from '@backstitch/contracts';
import { formatMoney } from '@backstitch/contracts/format';
import type { OrderExport, Violation } from '@backstitch/operator-api';
import type { OrderRecords } from './sources.ts';
import { type AddedStep, getAddedSteps, getOrderSteps, getStepStatus, isOpen } from './steps.ts';

/** Each check returns a description of its violation, or false. Its name starts with its guarantee's number. */
type Checks<Records> = Record<string, (records: Records, currency?: string) => string | false>;
type RecordsWithOrder = OrderRecords & { order: OrderExport };

const EMPTY_LEDGER_ENTRY = {
  charges: 0,
  refunds: 0,
  netCents: 0,
  mails: 0,
  mailRefused: false,
  repairs: null,
};

/** Formats `lines` in sorted order, so that equal lines give equal text. */
export function formatLines(lines: Line[]): string {
  return lines
    .map(({ sku, quantity }) => `${quantity} ${sku}`)
    .sort()
    .join(', ');
}

function describeSteps(addedSteps: AddedStep[]): string {
  return addedSteps
    .map(({ step, record }) => `its ${step.description} is ${record?.status ?? 'missing'}`)
    .join(' and ');
}

/** Reports the records of participants that were added after the order was placed, and that must have ignored it. */
function checkSagaVersion(records: RecordsWithOrder): string | false {
  const participants = getOrderSteps(records).map(({ participant }) => participant);
  const unexpectedSteps = getAddedSteps(records, orderSaga.steps).filter(
    ({ participant, record }) => record !== undefined && !participants.includes(participant),
  );
  return (
    unexpectedSteps.length > 0 &&
    `placed under version ${records.order.sagaVersion ?? 1}, which lacks the step, but ${describeSteps(unexpectedSteps)}`
  );
}

const completedOrderChecks: Checks<RecordsWithOrder> = {
  '2-charged-once': ({ order, providers: { charges, netCents, repairs } = EMPTY_LEDGER_ENTRY }, currency) =>
    // Each repair after a sabotage has refunded one charge.
    (charges - (repairs?.length ?? 0) !== 1 || netCents !== order.totalCents) &&
    `COMPLETED for ${formatMoney(order.totalCents ?? 0, currency)}, but the gateway kept ${formatMoney(netCents, currency)} from ${charges} charge(s)`,

  '2-within-ceiling': ({ order: { totalCents, maxTotalCents, quoteCents } }, currency) =>
    (totalCents ?? 0) > (maxTotalCents ?? quoteCents ?? Infinity) &&
    `COMPLETED for ${formatMoney(totalCents ?? 0, currency)}, above its ceiling of ${formatMoney(maxTotalCents ?? quoteCents ?? 0, currency)}`,

  '2-payment-captured': (records) =>
    getStepStatus(records, 'payment') !== 'succeeded' &&
    `COMPLETED, but its payment is ${records.payment?.status ?? 'missing'}`,

  '2-stock-committed': ({ order, product }) =>
    product?.status !== 'COMMITTED'
      ? `COMPLETED, but its reservation is ${product?.status ?? 'missing'}`
      : formatLines(product.items) !== formatLines(order.items) &&
        `COMPLETED for ${formatLines(order.items)}, but Product committed ${formatLines(product.items)}`,

  '2-confirmed-once': ({ order, providers: { mails, mailRefused } = EMPTY_LEDGER_ENTRY }) => {
    // An SMTP server has no ledger, so Order's record of its reply is the only evidence.
    const wasAnsweredBySmtp =
      order.mailTransport === 'smtp' && (order.mail === 'sent' || order.mail === 'refused');
    const isExplained = mailRefused || order.mail === 'skipped' || wasAnsweredBySmtp;
    return (
      (mails > 1 || (mails === 0 && !isExplained)) && `COMPLETED, but the mailer sent ${mails} confirmations`
    );
  },

  '2-step-succeeded': (records) => {
    const steps = getAddedSteps(records).filter(({ status }) => status !== 'succeeded');
    return steps.length > 0 && `COMPLETED, but ${describeSteps(steps)}`;
  },

  '4-step-in-version': checkSagaVersion,
};

const canceledOrderChecks: Checks<RecordsWithOrder> = {
  '3-refund-failed': ({ payment }, currency) =>
    !!payment?.owedCents &&
    `CANCELED, but its refund failed, so the customer is owed ${formatMoney(payment.owedCents, currency)}`,

  '3-costs-nothing': (
    { payment, providers: { charges, refunds, netCents } = EMPTY_LEDGER_ENTRY },
    currency,
  ) =>
    netCents !== 0 &&
    netCents !== payment?.owedCents &&
    // A manual settlement accounts for one charge, and never for a second.
    !(payment?.settledManually && charges - refunds === 1) &&
    `CANCELED, but the gateway kept ${formatMoney(netCents, currency)}`,

  '3-payment-closed': (records) =>
    isOpen(getStepStatus(records, 'payment')) &&
    !records.payment?.owedCents &&
    `CANCELED, but its payment is ${records.payment?.status}`,

  '3-holds-no-stock': ({ product }) =>
    (product?.status === 'HELD' || product?.status === 'COMMITTED') &&
    `CANCELED, but ${formatLines(product.items)} is still ${product.status}`,

  '3-not-confirmed': ({ order, providers: { mails } = EMPTY_LEDGER_ENTRY }) =>
    // A late rejection can cancel an order whose mail was sent, and a skipped mail may have been sent as well.
    mails > (order.completedAtMs === null && order.mail !== 'skipped' && order.mail !== 'sent' ? 0 : 1) &&
    `CANCELED ${order.completedAtMs === null ? 'without ever' : 'after'} completing, but the mailer sent ${mails} confirmation(s)`,

  '3-step-compensated': (records) => {
    const steps = getAddedSteps(records).filter(({ step, status }) => step.compensation && isOpen(status));
    return steps.length > 0 && `CANCELED, but ${describeSteps(steps)}`;
  },

  '4-step-in-version': checkSagaVersion,
};

const missingOrderChecks: Checks<OrderRecords> = {
  '4-charge-has-order': ({ providers: { charges } = EMPTY_LEDGER_ENTRY }) =>
    charges > 0 && `there is no such order, but the gateway made ${charges} charge(s)`,

  '4-payment-has-order': ({ payment }) =>
    payment !== undefined && `there is no such order, but a ${payment.status} payment`,

  '4-reservation-has-order': ({ product }) =>
    product !== undefined && `there is no such order, but a ${product.status} reservation`,

  '4-step-has-order': (records) => {
    const steps = getAddedSteps(records, orderSaga.steps).filter(({ record }) => record !== undefined);
    return steps.length > 0 && `there is no such order, but ${describeSteps(steps)}`;
  },
};

function runChecks<Records extends OrderRecords>(
  checks: Checks<Records>,
  records: Records,
  currency?: string,
): Violation[] {
  return Object.entries(checks).flatMap(([check, describeViolation]) => {
    const detail = describeViolation(records, currency);
    return detail ? { check, orderId: records.orderId, detail } : [];
  });
}

/** Returns the violations of guarantees 2 to 4 in `records`. These apply only to a final or missing order. */
export function checkOrder(records: OrderRecords, currency?: string): Violation[] {
  const { order } = records;
  if (order === undefined) return runChecks(missingOrderChecks, records);
  if (order.status === 'COMPLETED') return runChecks(completedOrderChecks, { ...records, order }, currency);
  return order.status === 'CANCELED' ? runChecks(canceledOrderChecks, { ...records, order }, currency) : [];
}

export const STUCK_ORDER_CHECK = '1-reaches-an-end';

/** Creates the violation of guarantee 1 for an unfinished order that no event, job, timer or repeat can advance. */
export function createStuckOrderViolation(records: OrderRecords): Violation {
  const { orderId, order, product, payment } = records;
  const relatedStatuses = [
    `reservation ${product?.status ?? 'missing'}`,
    `payment ${payment?.status ?? 'missing'}`,
    ...getAddedSteps(records).map(({ step, record }) => `${step.description} ${record?.status ?? 'missing'}`),
  ].join(', ');
  const detail = `stuck in ${order?.status} (${relatedStatuses}): no event, job, timer or repeat will move it`;
  return { check: STUCK_ORDER_CHECK, orderId, detail };
}
