import type { Dependency } from '@backstitch/resilience';
import type { MonitoredDependency, Participant } from '@backstitch/saga';
import type { RequestHandler } from 'express';
import type { PaymentGateway } from './clients/gateway.ts';
import type { Payment, PaymentInput } from './domain/payment.ts';
import type { GetNextAction } from './http/payments.ts';

/** A gateway's adapter, and what else the service runs for it. */
export interface GatewayConnection {
  gateway: PaymentGateway;
  /** The breaker in front of `gateway`. */
  dependency: MonitoredDependency<Dependency>;
  getNextAction?: GetNextAction;
  /** Returns sentences for the service's health. */
  getWarnings?(): string[];
  /** Starts to pass the gateway's notifications to `submit`, and returns the routes that the gateway needs. */
  start?(submit: Participant<Payment, PaymentInput>['submit']): {
    routes: RequestHandler[];
    operatorRoutes: RequestHandler[];
  };
}
