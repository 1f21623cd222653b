import type {
  GatewayRecordPage,
  GatewayRecordsRequest,
  LedgerEntry,
  ParticipantName,
} from '@backstitch/contracts';
import type {
  Barrier,
  ExportRequest,
  OrderExport,
  PaymentExport,
  ReservationExport,
  ServiceName,
  StepExport,
  StockExport,
} from '@backstitch/operator-api';

/** The row that each service exports for an order. */
export interface Exports extends Record<ParticipantName, StepExport> {
  order: OrderExport;
  product: ReservationExport;
  payment: PaymentExport;
  providers: LedgerEntry;
}

/** Each service's record of one order. The records are read at different times. */
export type OrderRecords = { orderId: string } & Partial<Exports>;

/**
 * The audit's read access to the services. A call to a service that is down or recovering rejects with
 * `SourcesUnavailableError`.
 */
export interface AuditSources {
  /** The shop's currency, in which violations and corrections state amounts. The default is `usd`. */
  currency?: string;
  /** Returns rows sorted by order id. Only the last page has fewer than `request.limit` rows. */
  exportRows<Name extends ServiceName>(service: Name, request: ExportRequest): Promise<Exports[Name][]>;
  /** Returns a page of the gateway's own records, or undefined if the providers' ledger is the gateway's record. */
  listGatewayRecords?(request: GatewayRecordsRequest): Promise<GatewayRecordPage | undefined>;
  exportStock(options: { withReservations: boolean }): Promise<StockExport[]>;
  /** Returns the subset of `orderIds` that have a job, or a dead letter that will be retried. */
  findUnfinishedWork(service: ParticipantName, orderIds: string[]): Promise<string[]>;
  /** Resolves to false if `service` does not reach the barrier `until` within a few seconds. */
  waitForBarrier(service: ParticipantName, until: Barrier): Promise<boolean>;
}

export type SourceName = ServiceName | 'gateway';

export class SourcesUnavailableError extends Error {
  override readonly name = 'SourcesUnavailableError';
  readonly services: SourceName[];

  constructor(services: SourceName[]) {
    super(`No answer from ${services.join(', ')} (down, or recovering from a restore)`);
    this.services = services;
  }
}

/** Like `Promise.all`, but merges every `SourcesUnavailableError` into one that names all unavailable services. */
export async function awaitAllSources<Result>(calls: Promise<Result>[]): Promise<Result[]> {
  const results = await Promise.allSettled(calls);
  const errors = results.flatMap((result) => (result.status === 'rejected' ? [result.reason] : []));
  if (errors.length === 0) return Promise.all(calls);
  const otherError = errors.find((error) => !(error instanceof SourcesUnavailableError));
  throw otherError ?? new SourcesUnavailableError(errors.flatMap((error) => error.services));
}
