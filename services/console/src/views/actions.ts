import { unescape as decodeSegment } from 'node:querystring';
import type { OrderView, ProblemBody, ProductView } from '@backstitch/contracts';
import { formatCount, formatMoney, shortenId } from '@backstitch/contracts/format';
import {
  type AffectedResult,
  type DependencyStatus,
  describeFault,
  describeRedrive,
  type ErasureReport,
  type Fault,
  type FaultInput,
  type LiveAudit,
  type OperatorAction,
  type ProcessList,
  type ReconcileReport,
  type RedriveReport,
  type RepairReport,
  type Resolution,
  type ScenarioLine,
} from '@backstitch/operator-api';

export type ActionResult = Pick<OperatorAction, 'outcome' | 'result'>;

/** A request to the console. `path` is relative to `/api`, and `body` has not been validated. */
export interface ActionRequest {
  method: string;
  path: string;
  body: Record<string, unknown>;
}

interface ActionType {
  /** Matches the method and the path. Its first group is the `target`. */
  pattern: RegExp;
  describeRequest(target: string, body: ActionRequest['body']): string;
  /** Describes the body of a successful response. A plain text stands for the outcome `succeeded`. */
  describeReply(reply: never, currency: string): string | ActionResult;
}

const formatStock = ({ available }: ProductView): string => `${available} available now`;
const formatSelection = ({ id }: ActionRequest['body'], all: string): string =>
  id === undefined ? all : `dead letter ${id}`;
const formatReplica = ({ replica }: ActionRequest['body']): string =>
  replica === undefined ? '' : ` replica ${replica}`;
const formatDuration = ({ seconds }: ActionRequest['body']): string =>
  seconds === undefined ? '' : ` for ${seconds} s`;

/** A command that did not reach every service has failed, even if it had an effect at the others. */
function describeBroadcast(text: string, { unreachable }: AffectedResult, hasFailed = false): ActionResult {
  if (unreachable.length > 0)
    return { outcome: 'failed', result: `${text}; ${unreachable.join(' and ')} did not answer` };
  return { outcome: hasFailed ? 'failed' : 'succeeded', result: text };
}

const ACTION_TYPES: ActionType[] = [
  {
    pattern: /^POST \/orders\/([^/]+)\/cancel$/i,
    describeRequest: (id) => `Cancel order …${shortenId(id)}`,
    describeReply: ({ status, totalCents }: OrderView, currency) =>
      `The order is ${status}${totalCents ? `; any charge of its ${formatMoney(totalCents, currency)} is refunded` : ''}`,
  },
  {
    pattern: /^POST \/orders\/([^/]+)\/resolve$/i,
    describeRequest: (id, { action, note }) =>
      `${action === 'settle' ? 'Settle' : 'Retry'} the waiting step of order …${shortenId(id)}: ${note}`,
    describeReply: ({ step, action }: Resolution) =>
      `The ${step} is ${action === 'settle' ? 'recorded as settled' : 'being retried'}`,
  },
  {
    pattern: /^POST \/orders\/([^/]+)\/challenge$/i,
    describeRequest: (id, { outcome }) =>
      `${outcome === 'failed' ? 'Fail' : 'Pass'} the 3-D Secure challenge of order …${shortenId(id)}`,
    describeReply: ({ outcome }: { outcome: string }) => `The authentication ${outcome}`,
  },
  {
    pattern: /^PUT \/products\/([^/]+)$/i,
    describeRequest: (sku) => `Create or update product ${sku.toUpperCase()}`,
    describeReply: (product: ProductView, currency) =>
      `${product.name} costs ${formatMoney(product.priceCents, currency)}; ${formatStock(product)}`,
  },
  {
    pattern: /^POST \/products\/([^/]+)\/(?:restocks|adjustments)$/i,
    describeRequest: (sku, { quantity }) =>
      Number(quantity) < 0
        ? `Remove ${-Number(quantity)} from the stock of ${sku.toUpperCase()}`
        : `Add ${quantity} to the stock of ${sku.toUpperCase()}`,
    describeReply: formatStock,
  },
  {
    pattern: /^PUT \/breakers\/([^/]+)$/i,
    describeRequest: (name, { mode }) =>
      mode === 'auto' ? `Release the ${name} breaker` : `Force the ${name} breaker ${mode}`,
    describeReply: ({ replicas }: { replicas: DependencyStatus[] }) =>
      `Stored, and applied to ${formatCount(replicas.length, 'replica')}`,
  },
  {
    pattern: /^POST \/dead-letters\/redrive$/i,
    describeRequest: (_, body) => `Redrive ${formatSelection(body, 'all dead letters')}`,
    describeReply: (report: RedriveReport) =>
      describeBroadcast(describeRedrive(report), report, report.failed > 0),
  },
  {
    pattern: /^POST \/dead-letters\/discard$/i,
    describeRequest: (_, body) => `Discard ${formatSelection(body, 'all unreadable dead letters')}`,
    describeReply: (report: AffectedResult) =>
      describeBroadcast(`Discarded ${formatCount(report.affected, 'dead letter')}`, report),
  },
  {
    pattern: /^POST \/replay$/i,
    describeRequest: (_, { since }) => `Replay the events since ${since}`,
    describeReply: (report: AffectedResult) =>
      describeBroadcast(`Queued ${formatCount(report.affected, 'event')} to be sent again`, report),
  },
  {
    pattern: /^POST \/reconcile$/i,
    describeRequest: (_, { dryRun }) => `Reconcile the services${dryRun ? ', as a dry run' : ''}`,
    describeReply: ({ dryRun, changeCount, unresolvedCount }: ReconcileReport) => ({
      outcome: unresolvedCount > 0 && !dryRun ? 'failed' : 'succeeded',
      result: `${dryRun ? 'Would make' : 'Made'} ${formatCount(changeCount, 'change')}; ${unresolvedCount} unresolved`,
    }),
  },
  {
    pattern: /^POST \/erasures$/i,
    describeRequest: () => 'Erase an e-mail address',
    describeReply: ({ orderCount }: ErasureReport) => `Erased from ${formatCount(orderCount, 'order')}`,
  },
  {
    pattern: /^POST \/live\/audit$/i,
    describeRequest: () => 'Audit all orders',
    describeReply: ({ latest, error }: LiveAudit) =>
      error !== null || latest === null
        ? { outcome: 'failed', result: error ?? '' }
        : describeBroadcast(`Found ${formatCount(latest.report.violationCount, 'violation')}`, {
            affected: 0,
            ...latest.report,
          }),
  },
  {
    pattern: /^PUT \/traffic$/i,
    describeRequest: (_, body) => `Generate ${body.ratePerSecond} orders a second${formatDuration(body)}`,
    describeReply: () => 'Started',
  },
  {
    pattern: /^DELETE \/traffic$/i,
    describeRequest: () => 'Stop generating orders',
    describeReply: () => 'Stopped',
  },
  {
    pattern: /^POST \/scenarios\/([^/]+)\/(?:run|start)$/i,
    describeRequest: (name) => `Run the scenario ${name}`,
    describeReply: () => 'Started',
  },
  {
    pattern: /^DELETE \/scenarios\/run$/i,
    describeRequest: () => 'Stop the running scenario',
    describeReply: () => 'Stop requested',
  },
  {
    pattern: /^POST \/faults$/i,
    describeRequest: (_, body) => `Inject the fault ${describeFault(body as FaultInput)}`,
    describeReply: ({ seconds }: Fault) => `Active for ${seconds} s`,
  },
  {
    pattern: /^POST \/faults\/repair$/i,
    describeRequest: () => 'Repair the sabotage',
    describeReply: ({ replayedEvents, correctedOrders, report }: RepairReport) => ({
      outcome: report.violationCount > 0 ? 'failed' : 'succeeded',
      result: `Replayed ${formatCount(replayedEvents, 'event')}, refunded wrong charges of ${formatCount(correctedOrders, 'order')}; ${formatCount(report.violationCount, 'violation')} left`,
    }),
  },
  {
    pattern: /^DELETE \/faults(?:\/([^/]+))?$/i,
    describeRequest: (id) => (id ? `End the fault ${id}` : 'End every fault'),
    describeReply: ({ faults }: { faults: Fault[] }) =>
      faults.length > 0 ? `Ended ${faults.map(describeFault).join('; ')}` : 'No such fault was active',
  },
  {
    pattern: /^POST \/parts\/([^/]+)\/kill$/i,
    describeRequest: (name, body) => `Kill ${name}${formatReplica(body)}${formatDuration(body)}`,
    describeReply: ({ parts }: ProcessList) =>
      `${parts.filter(({ state }) => state === 'killed').length} of ${parts.length} killed`,
  },
  {
    pattern: /^POST \/parts\/([^/]+)\/start$/i,
    describeRequest: (name, body) => `Start ${name}${formatReplica(body)}`,
    describeReply: ({ parts }: ProcessList) =>
      `${parts.filter(({ state }) => state !== 'killed').length} of ${parts.length} started`,
  },
];

function findActionType({ method, path }: ActionRequest): { type: ActionType; target: string } | undefined {
  for (const type of ACTION_TYPES) {
    const match = type.pattern.exec(`${method} ${path.replace(/\/$/, '')}`);
    if (match) return { type, target: decodeSegment(match[1] ?? '') };
  }
  return undefined;
}

/** Returns what `request` asks for. A request with an unknown route or unusable fields is shown as it is. */
export function describeActionRequest(request: ActionRequest): string {
  const match = findActionType(request);
  try {
    if (match) return match.type.describeRequest(match.target, request.body);
  } catch {
    // A field of `body` has the wrong type, so the route refuses the request.
  }
  return `${request.method} ${request.path}`;
}

/** Returns the result of `request`, from the `status` and the `body` of its response. */
export function describeActionResponse(
  request: ActionRequest,
  { status, body, isReplayed }: { status: number; body: unknown; isReplayed: boolean },
  currency: string,
): ActionResult {
  if (status >= 400)
    return {
      outcome: status < 500 ? 'refused' : 'failed',
      result: (body as Partial<ProblemBody>).detail ?? `HTTP ${status}`,
    };
  if (isReplayed)
    return { outcome: 'succeeded', result: 'No further effect: an earlier request had the same key' };
  const result = findActionType(request)?.type.describeReply(body as never, currency) ?? 'Done';
  return typeof result === 'string' ? { outcome: 'succeeded', result } : result;
}

export function describeScenarioEnd({
  outcome,
  text,
}: Extract<ScenarioLine, { type: 'ended' }>): ActionResult {
  if (outcome === 'passed') return { outcome: 'succeeded', result: text };
  return { outcome: outcome === 'refused' ? 'refused' : 'failed', result: text };
}
