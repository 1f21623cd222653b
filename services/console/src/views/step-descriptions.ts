import { type OrderView, orderSaga, type ParticipantName } from '@backstitch/contracts';
import { describeExceededLimit } from '@backstitch/contracts/format';
import type { HistoryEntry, StepKind, TimelineStep } from '@backstitch/operator-api';
import type { SagaDefinition, SagaStep, StepStatus } from '@backstitch/saga/definition';
import { capitalizeText } from './text.ts';

export type ServiceStep = HistoryEntry & { service: ParticipantName };
type StepDescription = Pick<TimelineStep, 'kind' | 'summary' | 'refusal'>;

/** What a description depends on besides the history entry itself. */
export interface StepContext {
  /** The service's status before the step. */
  previousStatus: string | undefined;
  /** The reason that the service has stored for its refusal or, for Order, for the cancellation. */
  reason: string | null | undefined;
  order: OrderView | null;
  currency?: string;
}

const saga: SagaDefinition = orderSaga;

/** The wording of the original services' statuses. Any other status is worded from the saga's definition. */
const SUMMARIES_BY_TRANSITION: Record<string, string> = {
  'order APPROVAL_PENDING': 'Order created',
  'order APPROVED': 'Order approved, confirmation queued',
  'order COMPLETED': 'Order completed',
  'order CANCEL_PENDING': 'Order is being canceled',
  'order CANCELED': 'Order canceled',
  'product HELD': 'Stock reserved',
  'product COMMITTED': 'Stock committed',
  'product RELEASED': 'Stock released',
  'payment CHARGING': 'Charge started',
  'payment CAPTURED': 'Card charged',
  'payment REVERSING': 'Reversal started',
  'payment REVERSED': 'Payment reversed',
};

const STEPS_BY_INPUT: Record<string, [kind: StepKind | null, summary: string]> = {
  'charge.due': ['pivot', 'Charge cleared to be sent'],
  'gateway.prepared': ['pivot', 'The gateway is ready for the charge'],
  'gateway.pending': [null, 'The gateway has not finished'],
  'gateway.notified': [null, 'The gateway sent a webhook'],
  'gateway.refund_failed': ['compensation', 'The refund failed after it was accepted'],
  'ledger.charged': ['compensation', 'The gateway still holds money'],
  'operator.retry': ['retriable', 'An operator had the step retried'],
  'operator.settle': ['retriable', 'An operator settled the step by other means'],
  'operator.erase': [null, 'An operator erased the e-mail address'],
  repair: ['compensation', 'Repair refunded a wrong charge'],
  'mailer.sent': ['retriable', 'Confirmation sent'],
  'mailer.refused': [null, 'The mailer refused the address permanently'],
};

const REASON_TEXTS: Record<string, string> = {
  out_of_stock: 'out of stock',
  unknown_product: 'a product is unknown',
  price_changed: 'the price changed',
  payment_declined: 'the card was declined',
  deadline_exceeded: 'the deadline passed',
  customer_request: 'a cancel was requested',
};

/** Returns what the `status` of `service` says of its step, or undefined for Order and for no status. */
export function getStepStatus(service: ParticipantName, status: string | undefined): StepStatus | undefined {
  return saga.participants[service]?.statuses?.[status ?? ''];
}

function appendReason(summary: string, { reason, order, currency }: StepContext): string {
  if (!reason) return summary;
  const exceededLimit = reason === order?.reason ? describeExceededLimit(order, currency) : undefined;
  return `${summary}: ${exceededLimit ?? REASON_TEXTS[reason] ?? reason.replaceAll('_', ' ')}`;
}

function describeOrderTransition(to: string, context: StepContext): StepDescription {
  const summary = SUMMARIES_BY_TRANSITION[`order ${to}`] ?? `Order is ${to}`;
  if (to === 'APPROVAL_PENDING') return { kind: 'compensatable', summary };
  if (to !== 'CANCEL_PENDING' && to !== 'CANCELED') return { kind: 'retriable', summary };
  // An order goes directly to CANCELED only if no participant has anything to undo.
  const hasNothingToUndo = to === 'CANCELED' && context.previousStatus === 'APPROVAL_PENDING';
  return { kind: hasNothingToUndo ? null : 'compensation', summary: appendReason(summary, context) };
}

function describeRefusal({ service }: ServiceStep, definition: SagaStep, context: StepContext): string {
  if (context.reason === 'payment_declined') return 'Payment declined by the gateway';
  const subject = capitalizeText(definition.description);
  if (context.reason !== 'deadline_exceeded') return appendReason(`${subject} refused`, context);
  if (context.previousStatus !== undefined) return `${subject} abandoned: the deadline passed`;
  const consequence = service === 'payment' ? ', so the gateway was not asked' : '';
  return `${subject} skipped: the request arrived after the deadline${consequence}`;
}

/** Returns why the compensation in `step` undid nothing, or undefined if it undid something. */
function describeEmptyCompensation(
  { service, detail }: ServiceStep,
  definition: SagaStep,
  { previousStatus }: StepContext,
): string | undefined {
  if (detail === 'nothing to refund')
    return 'Nothing to refund: the gateway made no charge, and now will make none';
  if (service === 'payment' && (previousStatus === undefined || previousStatus === 'CHARGING'))
    return 'Nothing to refund: no charge was sent';
  return previousStatus === undefined ? `Nothing to undo: there was no ${definition.description}` : undefined;
}

/** Describes the change of a participant's status to `to`, by the step of the saga's definition that it belongs to. */
function describeParticipantTransition(step: ServiceStep, to: string, context: StepContext): StepDescription {
  const { service, emits = [] } = step;
  const ownSteps = saga.steps.filter(({ participant }) => participant === service);
  const definition = ownSteps.find(({ success }) => emits.includes(success)) ?? ownSteps[0];
  if (definition === undefined) return describeOrderTransition(to, context);
  const status = getStepStatus(service, to);
  if (status === 'failed')
    return { kind: null, refusal: true, summary: describeRefusal(step, definition, context) };
  const emptyCompensation = status === 'compensated' && describeEmptyCompensation(step, definition, context);
  if (emptyCompensation) return { kind: null, summary: emptyCompensation };

  // A participant's first pending status starts its step, and a later one starts the compensation.
  const isCompensation =
    status === 'compensated' || (status === 'pending' && context.previousStatus !== undefined);
  const { description } = (isCompensation && definition.compensation) || definition;
  const defaultSummary = `${capitalizeText(description)} ${status === 'pending' ? 'started' : 'done'}`;
  return {
    kind: isCompensation ? 'compensation' : definition.kind,
    summary: SUMMARIES_BY_TRANSITION[`${service} ${to}`] ?? defaultSummary,
  };
}

/** Describes a step whose entry has a `note`. `currentKind` is the kind of the step that the service is working on. */
function describeNote({ on, note }: ServiceStep, currentKind: StepKind | null): StepDescription | undefined {
  const callee = on.split('.')[0];
  switch (note) {
    case 'unknown':
      return { kind: currentKind, summary: `No answer from the ${callee}: outcome unknown` };
    case 'blocked':
      return { kind: currentKind, summary: `Call to the ${callee} held back` };
    case 'refused':
      return { kind: null, summary: `The ${callee} refused the call: it waits for an operator` };
    case 'repeated':
      return {
        kind: null,
        summary: on === 'answer.overdue' ? 'No answer yet: request repeated' : `Answered a repeated ${on}`,
      };
    case 'duplicate':
      return {
        kind: null,
        summary: on === 'request.repeat' ? 'Same key again: same order' : `Duplicate ${on} dropped`,
      };
    case 'ignored':
      return { kind: null, summary: `${on} changed nothing` };
    case undefined:
      return undefined;
  }
}

/** Returns what happened in `step`, and why. `currentKind` is the kind of the service's last change of status. */
export function describeStep(
  step: ServiceStep,
  context: StepContext,
  currentKind: StepKind | null,
): StepDescription {
  const { on, to } = step;
  const noteDescription = describeNote(step, currentKind);
  if (noteDescription) return noteDescription;
  if (on === 'deadline.passed' && to)
    return { kind: 'compensation', summary: 'Deadline passed, cancel requested' };
  if (on === 'request.cancel')
    return { kind: 'compensation', summary: 'Customer or operator asked to cancel' };
  if (on === 'restore') return { kind: null, summary: `Recovered after a restore${to ? `: ${to}` : ''}` };
  const [kind = null, inputSummary] = STEPS_BY_INPUT[on] ?? [];
  if (to === undefined) return { kind, summary: inputSummary ?? `Received ${on}` };
  const transition = describeParticipantTransition(step, to, context);
  return inputSummary
    ? { ...transition, summary: `${inputSummary}; ${transition.summary.toLowerCase()}` }
    : transition;
}
