import { DEFAULT_CURRENCY } from '@backstitch/contracts/format';
import type { AuditReport, StockExport, Violation } from '@backstitch/operator-api';
import type { OrderRecords } from './sources.ts';

const MAX_LISTED_VIOLATIONS = 100;

/** Accumulates the totals of one audit in constant memory. */
export class AuditReportBuilder {
  readonly #startedAtMs = performance.now();
  readonly #currency: string;
  readonly #orders = { total: 0, completed: 0, canceled: 0, unsettled: 0 };
  readonly #money = { completedCents: 0, gatewayNetCents: 0 };
  readonly #stock = { stocked: 0, available: 0, held: 0, sold: 0 };
  readonly #settlements = { manualRefunds: 0, manualRefundCents: 0, skippedMails: 0, smtpMails: 0 };
  readonly #violations: Violation[] = [];
  #violationCount = 0;
  #stalledOrders = 0;

  constructor(currency = DEFAULT_CURRENCY) {
    this.#currency = currency;
  }

  addFinalOrder({ order, payment, providers }: OrderRecords): void {
    this.#orders.total++;
    this.#money.gatewayNetCents += providers?.netCents ?? 0;
    if (order?.status === 'COMPLETED') {
      this.#orders.completed++;
      this.#money.completedCents += order.totalCents ?? 0;
      if (order.mail === 'skipped' && !providers?.mails) this.#settlements.skippedMails++;
      if (order.mailTransport === 'smtp') this.#settlements.smtpMails++;
    } else this.#orders.canceled++;
    if (payment?.settledManually) {
      this.#settlements.manualRefunds++;
      this.#settlements.manualRefundCents += providers?.netCents ?? 0;
    }
  }

  addUnsettledOrder({ isStalled }: { isStalled: boolean }): void {
    if (isStalled) this.#stalledOrders++;
    this.#orders.total++;
    this.#orders.unsettled++;
  }

  addStock(stock: StockExport): void {
    for (const counter of ['stocked', 'available', 'held', 'sold'] as const)
      this.#stock[counter] += stock[counter];
  }

  addViolations(violations: Violation[]): void {
    this.#violationCount += violations.length;
    this.#violations.push(...violations.slice(0, MAX_LISTED_VIOLATIONS - this.#violations.length));
  }

  build(unreachable: string[]): AuditReport {
    const isSettled = this.#orders.unsettled === 0 && unreachable.length === 0;

    return {
      verdict: this.#violationCount > 0 ? 'fail' : isSettled ? 'pass' : 'unsettled',
      orders: this.#orders,
      currency: this.#currency,
      money: this.#money,
      stock: this.#stock,
      stalledOrders: this.#stalledOrders,
      settlements: this.#settlements,
      violations: this.#violations,
      violationCount: this.#violationCount,
      unreachable,
      durationMs: Math.round(performance.now() - this.#startedAtMs),
    };
  }
}
