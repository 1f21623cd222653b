import { ApiError } from '@backstitch/client';
import type { CancelReason, LedgerEntry, OrderView, ProductView } from '@backstitch/contracts';
import { describeLedger, describeStatus, shortenId } from '@backstitch/contracts/format';
import { SCENARIO_SKU } from '@backstitch/operator-api';
import type { ScenarioContext } from './context.ts';
import { hasFields } from './fields.ts';
import { PRICE_CENTS } from './stock.ts';

/** The assertions of one scenario run. Each emits a check line, and throws if the check fails. */
export class Expectations {
  /** The scenario product when the run started. */
  readonly initialProduct: ProductView;
  readonly #context: ScenarioContext;

  constructor(context: ScenarioContext, initialProduct: ProductView) {
    this.#context = context;
    this.initialProduct = initialProduct;
  }

  /**
   * Checks that `order` and its entry in the providers' ledger have the `expected` fields, and that the entry
   * satisfies `matches`. The ledger is independent of the services.
   */
  async expectLedger(
    order: OrderView,
    expected: Partial<OrderView & LedgerEntry>,
    matches = (_ledger: LedgerEntry): boolean => true,
  ): Promise<void> {
    const ledger = await this.#context.client.getLedgerEntry(order.id);
    const text = `Order ${shortenId(order.id)} is ${describeStatus(order, this.#context.currency)}. Ledger: ${describeLedger(ledger, this.#context.currency)}`;
    this.#context.reportCheck(hasFields({ ...order, ...ledger }, expected) && matches(ledger), text);
  }

  /** Waits until `orderId` is final, and checks that it completed with one charge of its price and one mail. */
  async expectCompleted(orderId: string): Promise<void> {
    const order = await this.#context.waitUntilFinal(orderId);
    const netCents = order.items.reduce((sum, { quantity }) => sum + quantity * PRICE_CENTS, 0);
    const { mails } = await this.#context.client.getLedgerEntry(orderId);
    // The ledger does not record a mail that went through SMTP.
    const usesSmtp = mails === 0 && (await this.#context.runAudit()).settlements.smtpMails > 0;
    await this.expectLedger(
      order,
      { status: 'COMPLETED', netCents, mail: 'sent', mails: usesSmtp ? 0 : 1 },
      ({ charges, repairs }) => charges - (repairs?.length ?? 0) === 1,
    );
  }

  /** Waits until `orderId` is final, and checks that it was canceled for `reason`, with no net charge or mail. */
  async expectCanceled(orderId: string, reason: CancelReason): Promise<void> {
    const order = await this.#context.waitUntilFinal(orderId);
    await this.expectLedger(order, { status: 'CANCELED', reason, netCents: 0, mails: 0 });
  }

  /** Checks that `request` is rejected with the HTTP `status`. */
  async expectRejection(status: number, request: Promise<unknown>): Promise<void> {
    const [result] = await Promise.allSettled([request]);
    if (result.status === 'fulfilled') return this.#context.reportCheck(false, 'The request was accepted');
    const error: unknown = result.reason;
    if (!(error instanceof ApiError)) throw error;
    this.#context.reportCheck(error.status === status, `Refused with ${error.status}: ${error.message}`);
  }

  /** Checks that `sold` units were sold since `before` was read, and that `held` units are reserved now. */
  async expectStock({ sold = 0, held = 0 }, before = this.initialProduct): Promise<void> {
    const current = await this.#context.client.getProduct(SCENARIO_SKU);
    const expected = { sold: before.sold + sold, held, available: before.available - sold - held };
    const text = `Of ${before.available} thimbles: ${current.sold - before.sold} sold, ${current.held} held, ${current.available} available`;
    this.#context.reportCheck(hasFields(current, expected), text);
  }

  /** Waits until the audit reports a violation for `orderId`, and checks that the violated check is named `check`. */
  async expectAuditViolation(orderId: string, check: string): Promise<void> {
    const label = `order ${shortenId(orderId)}`;
    const violation = await this.#context.waitUntil(`the audit to report ${label}`, async () => {
      const { verdict, violations } = await this.#context.runAudit();
      return verdict === 'fail' && violations.find((candidate) => candidate.orderId === orderId);
    });
    const text = `The audit fails and names ${label}: ${violation.detail}`;
    this.#context.reportCheck(violation.check === check, text);
  }
}
