import type { SagaState } from '@backstitch/saga/decision';
import type { SagaDefinition } from '@backstitch/saga/definition';
import type { Order, OrderInput } from '../../services/order/src/domain/order.ts';
import type { Payment, PaymentInput } from '../../services/payment/src/domain/payment.ts';
import type { Reservation, StockInput } from '../../services/product/src/domain/reservation.ts';
import type { StockLevel } from '../../services/product/src/domain/stock-level.ts';
import { type FaultGroup, getInitialUnits, type Plan } from './plan.ts';
import { Providers } from './providers.ts';
import type { Rules } from './rules.ts';
import { StripeAccount } from './stripe/account.ts';
import type { MessageBody, Replica, Wiring } from './wiring.ts';

export type Input = OrderInput | StockInput | PaymentInput;
type InputHandler = (simulation: SimulationState, service: string, input: Input) => void;

/** A queued unit of work. The actions of the plan select when it runs. */
export interface Task {
  orderId: string;
  /** The service that holds the task only in memory. A crash of that service discards the task. */
  volatileOwner?: string;
  /** Set if the task delivers a message. */
  delivery?: Delivery;
  run(): void;
}

/** An event or a command in an outbox or on a topic. The object's identity models its id. */
export interface Message {
  body: MessageBody;
  occurredAtMs: number;
}

export interface Delivery {
  to: string;
  message: Message;
}

export interface Job {
  service: string;
  kind: string;
  orderId: string;
  payload: object;
  lease: symbol | null;
  failureCount: number;
  /** A provider has refused the job, so it runs only when it is resumed. */
  isSuspended: boolean;
  /** The gateway has not finished, so the job runs when time has passed or it is resumed. */
  isWaiting: boolean;
}

export function getJobKey({ kind, orderId }: Pick<Job, 'kind' | 'orderId'>): string {
  return `${kind} ${orderId}`;
}

/** The state that a restore resets to the backup. */
export interface Database<State> {
  records: Map<string, State>;
  jobs: Map<string, Job>;
  inbox: Set<Message>;
  /** The messages that are committed, but not yet published. */
  outbox: Message[];
  /** By SKU. It is empty except in Product. */
  stockLevels: Map<string, StockLevel>;
  /** By SKU, without the `inferred` units of a recovery in progress. */
  stockedUnits: Map<string, number>;
}

export interface Backup<State> {
  database: Database<State>;
  /** The length of the service's own topic at the time of the backup. */
  topicOffset: number;
}

export class Service<State> {
  database: Database<State>;
  backup: Backup<State>;
  readonly topic: Message[] = [];
  /** The inputs that a recovery has yet to consume again. It is undefined while the database is current. */
  catchUpBacklog: Set<Message> | undefined;
  wasRestored = false;
  isRelayPaused = false;
  /** Whether a replica of the previous release decides the inputs that it can parse. */
  isPreviousRelease = false;
  clockSkewMs = 0;

  /** A replica of each version of the definition that has this service, oldest first. */
  readonly replicas: Replica[];
  /** The index in `replicas` of the replica that takes the next input. A negative index counts from the end. */
  replicaIndex = -1;

  constructor(replicas: Replica[], stockLevels: StockLevel[]) {
    this.replicas = replicas;
    this.database = {
      records: new Map(),
      jobs: new Map(),
      inbox: new Set(),
      outbox: [],
      stockLevels: new Map(stockLevels.map((stockLevel) => [stockLevel.sku, stockLevel])),
      stockedUnits: new Map(stockLevels.map(({ sku, available }) => [sku, available])),
    };
    this.backup = { database: copyDatabase(this.database), topicOffset: 0 };
  }

  get replica(): Replica {
    return this.replicas.at(this.replicaIndex) as Replica;
  }

  get isRecovering(): boolean {
    return this.catchUpBacklog !== undefined;
  }
}

/** Returns a copy of `database`. Only jobs are mutable, so the copy shares every other row. */
export function copyDatabase<State>(database: Database<State>): Database<State> {
  return {
    records: new Map(database.records),
    jobs: new Map(Array.from(database.jobs, ([key, job]) => [key, { ...job }])),
    inbox: new Set(database.inbox),
    outbox: [...database.outbox],
    stockLevels: new Map(database.stockLevels),
    stockedUnits: new Map(database.stockedUnits),
  };
}

export type CallFault = 'lose request' | 'lose reply' | 'late request';

/** Receives the `description` of each decision, fault and outcome, for the coverage counts and the trace of a failure. */
export type Observer = (description: string, orderId?: string) => void;

/** The complete state of one run: the services, the providers, the task queues and the active faults. */
export class SimulationState {
  readonly rules: Rules;
  readonly recordObservation: Observer;
  readonly faultGroups: FaultGroup[];

  readonly saga: SagaDefinition;

  /** One for each participant of `saga`, by name. */
  readonly services = new Map<string, Service<SagaState>>();
  readonly order: Service<Order>;
  readonly product: Service<Reservation>;
  readonly payment: Service<Payment>;
  readonly providers = new Providers();
  /** Set if Payment charges through Stripe instead of the keyed gateway. */
  readonly stripe: StripeAccount | undefined;

  /** Every published message, once for each subscriber. */
  readonly deliveries: Delivery[] = [];
  readonly readyTasks: Task[] = [];
  readonly delayedTasks: Task[] = [];
  /** The faults of the next calls to a provider. */
  readonly callFaults: CallFault[] = [];
  /** The keys of the jobs whose calls a provider refuses, until an operator removes the cause. */
  readonly refusedJobKeys = new Set<string>();
  isBreakerOpen = false;
  actualTimeMs = 1_000_000;

  // Only invariants.ts reads these, and no restore changes them.
  readonly physicalUnits: Map<string, number>;
  readonly totalCentsAtPlacement = new Map<string, number>();
  readonly orderIdsWithLostApproval = new Set<string>();
  readonly orderIdsRejectedByNewStep = new Set<string>();

  /** Lets the broker and the jobs reach the services, which in turn call them. */
  readonly submitInput: (service: string, input: Input) => void;

  constructor(
    { rules, saga, replicas }: Wiring,
    { unitsPerSku, faultGroups }: Plan,
    recordObservation: Observer,
    handleInput: InputHandler,
  ) {
    this.submitInput = (service, input) => handleInput(this, service, input);
    this.rules = rules;
    this.recordObservation = recordObservation;
    this.faultGroups = faultGroups;
    this.saga = saga;
    this.stripe = faultGroups.includes('stripe') ? new StripeAccount(recordObservation) : undefined;
    const counters = { priceCents: 100, priceRaisedAtMs: 0, held: 0, sold: 0, inferred: 0 };
    const stockLevels = Object.entries(getInitialUnits(unitsPerSku)).map(([sku, available]) => ({
      sku,
      available,
      ...counters,
    }));
    for (const [name, ownReplicas] of replicas)
      this.services.set(name, new Service(ownReplicas, name === 'product' ? stockLevels : []));
    this.order = this.getService('order');
    this.product = this.getService('product');
    this.payment = this.getService('payment');
    this.physicalUnits = new Map(this.product.database.stockedUnits);
  }

  get orders(): Map<string, Order> {
    return this.order.database.records;
  }

  get reservations(): Map<string, Reservation> {
    return this.product.database.records;
  }

  get payments(): Map<string, Payment> {
    return this.payment.database.records;
  }

  get stockLevels(): Map<string, StockLevel> {
    return this.product.database.stockLevels;
  }

  get isRecovering(): boolean {
    return this.services.values().some(({ isRecovering }) => isRecovering);
  }

  getService<State extends SagaState = SagaState>(name: string): Service<State> {
    return this.services.get(name) as Service<State>;
  }

  getJobs(): Job[] {
    return [...this.services.values()].flatMap(({ database }) => [...database.jobs.values()]);
  }

  getNowMs(service: string): number {
    return this.actualTimeMs + this.getService(service).clockSkewMs;
  }

  canStartJob(service: string): boolean {
    return !this.getService(service).isRecovering && !this.isCallBlocked(service);
  }

  isCallBlocked(service: string): boolean {
    return service === 'payment' && this.isBreakerOpen;
  }
}
