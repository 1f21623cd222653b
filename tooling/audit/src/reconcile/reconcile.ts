import { type CorrectionInput, isFinal, type ParticipantName, participantNames } from '@backstitch/contracts';
import type { Finding, ReconcileReport, RecoveryReport } from '@backstitch/operator-api';
import { MAX_IDS_PER_EXPORT } from '@backstitch/operator-api';
import pWaitFor from 'p-wait-for';
import { rereadOrders, scanOrders } from '../order-reader.ts';
import {
  type AuditSources,
  awaitAllSources,
  type OrderRecords,
  SourcesUnavailableError,
} from '../sources.ts';
import { getStallCause, waitUntilDelivered } from '../stuck.ts';
import type { Correction } from './correction.ts';
import { findDefects } from './defects.ts';
import { planRestore } from './restore-plan.ts';

/** A reconciliation's access to the services. A call to an unavailable one rejects with `SourcesUnavailableError`. */
export interface Participants {
  /** Rejects reads of a service that is recovering from a restore. */
  sources: AuditSources;
  /** Also reads a service that is recovering. */
  staleSources: AuditSources;
  getRecovery(service: ParticipantName): Promise<RecoveryReport>;
  /** Submits `input` to the decider of `service`, and returns whether that changed its record. */
  submit(service: ParticipantName, input: CorrectionInput): Promise<boolean>;
  /** Rejects unless `service` is still in `phase`. */
  acceptLosses(service: ParticipantName, phase: 'blocked' | 'current'): Promise<void>;
}

export interface ReconcileOptions {
  dryRun?: boolean;
  /** The timeout for a recovery to end, and for the outstanding events to be delivered. */
  recoveryTimeoutMs?: number;
  /** The timeout for corrected orders to become final. */
  settleTimeoutMs?: number;
}

/** Payment is first because the gateway's ledger alone rebuilds it, and the steps after Order need its lines and status. */
const REBUILD_ORDER = [...new Set<ParticipantName>(['payment', 'order', ...participantNames])];
const ROWS_PER_PAGE = 5_000;
const CONCURRENT_CORRECTIONS = 32;
const MAX_LISTED_FINDINGS = 1_000;
const MAX_ROUNDS = 5;
const POLL_INTERVAL_MS = 250;

/** Returns whether `predicate` became true within `timeoutMs`. */
function waitUntil(predicate: () => Promise<boolean>, timeoutMs: number): Promise<boolean> {
  const timeout = { milliseconds: timeoutMs, fallback: () => false };
  return pWaitFor(async () => (await predicate()) && pWaitFor.resolveWith(true), {
    interval: POLL_INTERVAL_MS,
    timeout,
  });
}

function isInProgress(records: OrderRecords): boolean {
  const { order, payment } = records;
  if (getStallCause(records) !== null) return false;
  return payment?.status === 'REVERSING' || (order !== undefined && !isFinal(order.status));
}

type Findings = Omit<ReconcileReport, 'verdict' | 'dryRun'>;

/** One run of `reconcile`. */
class Reconciliation {
  readonly #participants: Participants;
  readonly #options: Required<ReconcileOptions>;
  readonly #findings: Findings = {
    changes: [],
    changeCount: 0,
    unresolved: [],
    unresolvedCount: 0,
    losses: [],
  };

  constructor(participants: Participants, options: Required<ReconcileOptions>) {
    this.#participants = participants;
    this.#options = options;
  }

  async run(): Promise<ReconcileReport> {
    const { dryRun } = this.#options;
    try {
      if ((await this.#rebuildBlockedServices()) && (await this.#correctOrders())) await this.#acceptLosses();
    } catch (error) {
      if (!(error instanceof SourcesUnavailableError)) throw error;
      this.#addUnresolved({ detail: `${error.message}. Run it again once every service is up.` });
    }
    const isConsistent = this.#findings.unresolvedCount === 0 && !(dryRun && this.#findings.changeCount > 0);
    return { verdict: isConsistent ? 'consistent' : 'inconsistent', dryRun, ...this.#findings };
  }

  #addChange(finding: Finding): void {
    if (++this.#findings.changeCount <= MAX_LISTED_FINDINGS) this.#findings.changes.push(finding);
  }

  #addUnresolved(finding: Finding): void {
    if (++this.#findings.unresolvedCount <= MAX_LISTED_FINDINGS) this.#findings.unresolved.push(finding);
  }

  #addLosses(service: ParticipantName, { losses }: RecoveryReport): void {
    this.#findings.losses.push(...losses.map((detail) => ({ service, detail })));
  }

  async #applyCorrection({ service, orderId, inputs, detail }: Correction): Promise<void> {
    const { dryRun } = this.#options;
    let isChanged = dryRun;
    try {
      for (const input of dryRun ? [] : inputs)
        isChanged = (await this.#participants.submit(service, input)) || isChanged;
    } catch (error) {
      if (error instanceof SourcesUnavailableError) throw error;
      this.#addUnresolved({ service, orderId, detail: `could not ${detail}: ${String(error)}` });
      return;
    }
    if (isChanged) this.#addChange({ service, orderId, detail });
  }

  async #applyCorrections(corrections: Correction[]): Promise<void> {
    for (let index = 0; index < corrections.length; index += CONCURRENT_CORRECTIONS) {
      const chunk = corrections.slice(index, index + CONCURRENT_CORRECTIONS);
      await awaitAllSources(chunk.map((correction) => this.#applyCorrection(correction)));
    }
  }

  /** Waits until every service is in one of `phases`. Returns their reports, or undefined after the timeout. */
  async #waitForPhases(
    ...phases: RecoveryReport['phase'][]
  ): Promise<Map<ParticipantName, RecoveryReport> | undefined> {
    const reports = new Map<ParticipantName, RecoveryReport>();
    const listRecovering = (): ParticipantName[] =>
      participantNames.filter((service) => !phases.some((phase) => phase === reports.get(service)?.phase));
    await waitUntil(async () => {
      await awaitAllSources(
        participantNames.map(async (service) =>
          reports.set(service, await this.#participants.getRecovery(service)),
        ),
      );
      return listRecovering().length === 0;
    }, this.#options.recoveryTimeoutMs);
    for (const service of listRecovering())
      this.#addUnresolved({ service, detail: `its recovery is in the phase ${reports.get(service)?.phase}` });
    return listRecovering().length === 0 ? reports : undefined;
  }

  /** Restores the records that `service` lacks. A blocked service's records do not change, so there is no race. */
  async #rebuildService(service: ParticipantName): Promise<void> {
    const { staleSources } = this.#participants;
    const planCorrection = (records: OrderRecords): Correction[] => {
      const correction = planRestore(service, records, Date.now(), staleSources.currency);
      return correction ? [correction] : [];
    };
    for await (const page of scanOrders(staleSources, 0, ROWS_PER_PAGE)) {
      // A page of one service may be older than that of another, so each order to restore is read again.
      const orderIds = page.flatMap(planCorrection).map(({ orderId }) => orderId);
      while (orderIds.length > 0) {
        const snapshots = await rereadOrders(staleSources, orderIds.splice(0, MAX_IDS_PER_EXPORT));
        await this.#applyCorrections(snapshots.flatMap(({ records }) => planCorrection(records)));
      }
    }
  }

  /** Ends the phase `blocked` in each service that is in it. Returns whether all services are current afterwards. */
  async #rebuildBlockedServices(): Promise<boolean> {
    const reports = await this.#waitForPhases('current', 'blocked');
    if (reports === undefined) return false;
    const blocked = REBUILD_ORDER.filter((service) => reports.get(service)?.phase === 'blocked');
    if (blocked.length === 0) return true;

    for (const [service, report] of reports) if (report.phase === 'blocked') this.#addLosses(service, report);
    for (const service of blocked) await this.#rebuildService(service);
    // A service that lacks a record which could have been restored must not decide anything.
    if (this.#findings.unresolvedCount > 0) return false;
    for (const service of blocked) {
      if (!this.#options.dryRun) await this.#participants.acceptLosses(service, 'blocked');
      this.#addChange({ service, detail: 'accept the losses, and resume work' });
    }
    return !this.#options.dryRun && (await this.#waitForPhases('current')) !== undefined;
  }

  async #waitUntilSettled(orderIds: string[]): Promise<void> {
    const { sources } = this.#participants;
    let pendingIds = orderIds;
    await waitUntil(async () => {
      const snapshots = await rereadOrders(sources, pendingIds.slice(0, MAX_IDS_PER_EXPORT));
      pendingIds = [
        ...snapshots.flatMap(({ records }) => (isInProgress(records) ? records.orderId : [])),
        ...pendingIds.slice(MAX_IDS_PER_EXPORT),
      ];
      return pendingIds.length === 0;
    }, this.#options.settleTimeoutMs);
  }

  /** Corrects what the audit proves wrong, until a round finds nothing new. Returns whether the orders were checked. */
  async #correctOrders(): Promise<boolean> {
    const { sources } = this.#participants;
    const { dryRun, recoveryTimeoutMs } = this.#options;
    // A correction that did not help is not submitted again.
    const submittedKeys = new Set<string>();
    const correctedIds = new Set<string>();
    const getKey = ({ service, orderId, detail }: Correction): string => `${service} ${orderId} ${detail}`;

    for (let round = 1; ; round++) {
      if (!(await waitUntil(() => waitUntilDelivered(sources), recoveryTimeoutMs))) {
        this.#addUnresolved({ detail: 'Events are not being delivered. Check Kafka and the consumer lag.' });
        return false;
      }
      const { defects, unfinishedIds } = await findDefects(sources);
      const corrections = defects
        .flatMap((defect) => defect.corrections)
        .filter((correction) => round <= MAX_ROUNDS && !submittedKeys.has(getKey(correction)));
      await this.#applyCorrections(corrections);

      if (dryRun || corrections.length === 0) {
        for (const defect of defects) {
          if (!dryRun || defect.corrections.length === 0) this.#addUnresolved(defect.finding);
          correctedIds.delete(defect.finding.orderId ?? '');
        }
        for (const orderId of correctedIds.intersection(unfinishedIds))
          this.#addUnresolved({ orderId, detail: 'was corrected, but is not final yet' });
        return true;
      }
      for (const correction of corrections) {
        submittedKeys.add(getKey(correction));
        correctedIds.add(correction.orderId);
      }
      await this.#waitUntilSettled([...new Set(corrections.map(({ orderId }) => orderId))]);
    }
  }

  /** Reports the losses that the services show as health warnings, and clears those. */
  async #acceptLosses(): Promise<void> {
    for (const service of participantNames) {
      const report = await this.#participants.getRecovery(service);
      if (report.phase !== 'current' || report.losses.length === 0) continue;
      this.#addLosses(service, report);
      if (!this.#options.dryRun) await this.#participants.acceptLosses(service, 'current');
    }
  }
}

/**
 * Compares the services with the providers' records, and corrects them through their deciders. It first rebuilds any
 * service whose recovery is blocked. It never edits a ledger, and is safe to run under load and to run again.
 */
export function runReconciliation(
  participants: Participants,
  { dryRun = false, recoveryTimeoutMs = 60_000, settleTimeoutMs = 20_000 }: ReconcileOptions = {},
): Promise<ReconcileReport> {
  return new Reconciliation(participants, { dryRun, recoveryTimeoutMs, settleTimeoutMs }).run();
}
