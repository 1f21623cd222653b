import type { NewOrder } from '@backstitch/client';
import { isFinal, type OrderView, orderSaga } from '@backstitch/contracts';
import { formatCount, shortenId } from '@backstitch/contracts/format';
import type { AuditReport, Fault, FaultInput, TimelineStep } from '@backstitch/operator-api';
import { describeFault, SCENARIO_SKU } from '@backstitch/operator-api';
import { hasFields } from './fields.ts';
import { ScenarioReporter } from './reporter.ts';

type OrderPredicate = (order: OrderView) => boolean;

export interface OrderOptions extends Omit<NewOrder, 'items'> {
  quantity?: number;
  key?: string;
  /** Omits the order's timeline steps from the output. */
  quiet?: boolean;
}

/** The lifetime of a scenario's faults, so that they expire if the console crashes before it clears them. */
const FAULT_SECONDS = 90;
const DEADLINE_SECONDS = 120;

/** The operations of a scenario. It tracks the scenario's orders and faults, so that they can be cleaned up. */
export class ScenarioContext extends ScenarioReporter {
  readonly orderIds = new Set<string>();
  /** The shop's currency. It is set before the scenario runs. */
  currency: string | undefined;
  readonly #startedAt = new Date().toISOString();
  readonly #faults = new Set<Fault>();
  readonly #cleanups: (() => Promise<unknown>)[] = [];

  async placeOrder({ quantity = 1, key, quiet, ...order }: OrderOptions = {}): Promise<OrderView> {
    this.signal.throwIfAborted();
    const items = [{ sku: SCENARIO_SKU, quantity }];
    const request = { items, deadlineSeconds: DEADLINE_SECONDS, ...order };
    const placed = await this.client.placeOrder(request, { key });
    if (this.orderIds.has(placed.id)) return placed;
    this.orderIds.add(placed.id);
    if (!quiet) this.followOrder(placed.id);
    const text = `Order ${shortenId(placed.id)}: ${formatCount(quantity, 'thimble')}, ${order.paymentMethod ?? 'card_ok'}${order.coordination ? `, ${order.coordination}` : ''}`;
    this.emitLine({ type: 'placed', atMs: Date.parse(placed.createdAt), text, orderId: placed.id });
    await this.reportNewSteps();
    return placed;
  }

  /**
   * Places an order and injects `inputs` for that order only. The first step's participant is paused until the faults,
   * which need the order's id, are active.
   */
  async placeOrderWithFaults<const Inputs extends FaultInput[]>(
    inputs: Inputs,
    options?: OrderOptions,
  ): Promise<[OrderView, ...{ [Index in keyof Inputs]: Fault }]> {
    const pauseFault = await this.#addFault({ target: orderSaga.steps[0].participant, kind: 'pause' });
    const order = await this.placeOrder(options);
    const faults: Fault[] = [];
    for (const input of inputs) faults.push(await this.injectFault({ ...input, orderId: order.id }));
    await this.#removeFault(pauseFault);
    return [order, ...(faults as { [Index in keyof Inputs]: Fault })];
  }

  async injectFault(input: FaultInput): Promise<Fault> {
    const fault = await this.#addFault(input);
    this.reportMessage(`${fault.sabotage ? 'Sabotage' : 'Fault'}: ${describeFault(fault)}`, 'broke');
    return fault;
  }

  async clearFaults(...faults: Fault[]): Promise<void> {
    for (const fault of faults) {
      await this.#removeFault(fault);
      this.reportMessage(`Ended: ${describeFault(fault)}`, 'healed');
    }
  }

  /** Resolves once `fault` has affected a call or an event. `description` completes "waiting for". */
  async waitUntilTriggered(fault: Fault, description: string): Promise<void> {
    await this.waitUntil(description, async () =>
      (await this.client.listFaults()).faults.some(({ id, hits }) => id === fault.id && hits > 0),
    );
  }

  waitForOrder(orderId: string, description: string, matches: OrderPredicate): Promise<OrderView> {
    return this.waitUntil(`order ${shortenId(orderId)} ${description}`, async () => {
      const order = await this.client.getOrder(orderId);
      return matches(order) && order;
    });
  }

  waitUntilFinal(orderId: string): Promise<OrderView> {
    return this.waitForOrder(orderId, 'to become final', ({ status }) => isFinal(status));
  }

  /** Waits until the timeline of `orderId` has a step with the `expected` fields and at least `expected.times` repeats. */
  async waitForStep(orderId: string, description: string, expected: Partial<TimelineStep>): Promise<void> {
    const { times: minTimes = 1, ...fields } = expected;
    await this.waitUntil(description, async () => {
      const { steps } = await this.client.getTimeline(orderId);
      return steps.some((step) => hasFields(step, fields) && (step.times ?? 1) >= minTimes);
    });
  }

  /** Audits the orders that were created since the scenario started. */
  runAudit(): Promise<AuditReport> {
    return this.client.runAudit({ since: this.#startedAt });
  }

  /** Registers `cleanup` to run after the faults are cleared, whether the scenario passed or not. */
  addCleanup(cleanup: () => Promise<unknown>): void {
    this.#cleanups.push(cleanup);
  }

  async cleanUp(): Promise<void> {
    // Replaces the caller's signal, so that an aborted scenario still cleans up.
    this.signal = new AbortController().signal;
    await Promise.all([...this.#faults].map((fault) => this.clearFaults(fault)));
    for (const cleanup of this.#cleanups) await cleanup();
  }

  async #addFault(input: FaultInput): Promise<Fault> {
    this.signal.throwIfAborted();
    const fault = await this.client.addFault({ seconds: FAULT_SECONDS, ...input });
    this.#faults.add(fault);
    return fault;
  }

  async #removeFault(fault: Fault): Promise<void> {
    await this.client.clearFaults(fault.id);
    this.#faults.delete(fault);
  }
}
