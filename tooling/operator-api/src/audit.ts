import {
  cancelReasonSchema,
  centsSchema,
  countSchema,
  customerIdSchema,
  epochMsSchema,
  lineSchema,
  mailStatusSchema,
  orderStatusSchema,
  paymentStatusSchema,
  reservationStatusSchema,
} from '@backstitch/contracts';
import { sagaVariantSchema } from '@backstitch/saga/variant';
import { z } from 'zod';
import { faultSchema } from './faults.ts';

const exportedLinesSchema = z.array(lineSchema.extend({ unitPriceCents: centsSchema.optional() }));

/** The fields that every participant exports for an order. The audit needs no others from an added participant. */
export const stepExportSchema = sagaVariantSchema.extend({
  orderId: z.string(),
  status: z.string(),
  reason: cancelReasonSchema.nullable(),
});
export type StepExport = z.infer<typeof stepExportSchema>;

export const orderExportSchema = stepExportSchema.extend({
  status: orderStatusSchema,
  customerId: customerIdSchema.nullish(),
  items: exportedLinesSchema,
  totalCents: centsSchema.nullable(),
  quoteCents: centsSchema.nullable(),
  maxTotalCents: centsSchema.nullable(),
  deadlineAtMs: epochMsSchema,
  /** Kept when a completed order is canceled. */
  completedAtMs: epochMsSchema.nullable(),
  mail: mailStatusSchema,
  /** Set if an SMTP server accepted or refused the mail, of which the providers' ledger then has no record. */
  mailTransport: z.literal('smtp').nullish(),
  /** The last outcome that Order received from Payment. `settled` is a reversal that an operator settled. */
  payment: z.enum(['none', 'captured', 'declined', 'reversed', 'settled']),
  stallCause: z.string().nullable(),
  /** Whether Order still stores the data that a repeated `order.placed` needs. */
  canRepeat: z.boolean().optional(),
});
export type OrderExport = z.infer<typeof orderExportSchema>;

export const reservationExportSchema = stepExportSchema.extend({
  status: reservationStatusSchema,
  items: exportedLinesSchema,
});
export type ReservationExport = z.infer<typeof reservationExportSchema>;

export const paymentExportSchema = stepExportSchema.extend({
  status: paymentStatusSchema,
  customerId: customerIdSchema.nullish(),
  amountCents: centsSchema,
  deadlineAtMs: epochMsSchema,
  stallCause: z.string().nullable(),
  /** An operator recorded that the money was returned by other means, so the gateway may still keep it. */
  settledManually: z.boolean().nullish(),
  /** The id of Stripe's PaymentIntent. */
  intentId: z.string().nullish(),
  /** What the customer is owed because a refund has failed. */
  owedCents: centsSchema.nullish(),
});
export type PaymentExport = z.infer<typeof paymentExportSchema>;

/** `GET /export/stock`: each SKU's counters and the sums of its reservations, from one snapshot. */
export const stockExportSchema = z.object({
  sku: z.string(),
  stocked: z.int(),
  available: z.int(),
  held: z.int(),
  sold: z.int(),
  heldByReservations: z.int().optional(),
  soldByReservations: z.int().optional(),
});
export type StockExport = z.infer<typeof stockExportSchema>;

/** `GET /api/audit`. With `since` it checks only the orders created from then on, and each SKU's counters. */
export const auditQuerySchema = z.strictObject({
  since: z.iso.datetime({ offset: true, error: 'must be a time such as 2027-01-31T12:00:00Z' }).optional(),
});

export const violationSchema = z.object({
  check: z.string(),
  orderId: z.string().optional(),
  sku: z.string().optional(),
  detail: z.string(),
});
export type Violation = z.infer<typeof violationSchema>;

export const auditReportSchema = z.object({
  verdict: z.enum(['pass', 'fail', 'unsettled']),
  orders: z.object({
    total: countSchema,
    completed: countSchema,
    canceled: countSchema,
    unsettled: countSchema,
  }),
  /** The shop's currency. Every amount is a number of its smallest unit. */
  currency: z.string(),
  /** For the final orders: the total of the completed ones, and the gateway's charges minus its refunds. */
  money: z.object({ completedCents: z.number(), gatewayNetCents: z.number() }),
  stock: z.object({ stocked: z.number(), available: z.number(), held: z.number(), sold: z.number() }),
  /** Orders with a step that waits for `saga resolve`. A stall is no violation, but it needs attention. */
  stalledOrders: countSchema,
  /** What the audit accepts from a service's own record, because the providers' records cannot confirm it. */
  settlements: z.object({
    /** Canceled orders whose refund an operator settled by other means, and what the gateway keeps for them. */
    manualRefunds: countSchema,
    manualRefundCents: z.number(),
    /** Completed orders for which the mailer sent no confirmation, because Order skipped it. */
    skippedMails: countSchema,
    /** Completed orders whose confirmation went to an SMTP server. */
    smtpMails: countSchema,
  }),
  /** The first 100 of `violationCount`. */
  violations: z.array(violationSchema),
  violationCount: countSchema,
  /** The services that are down or are recovering from a restore, and `gateway` if Stripe does not answer. */
  unreachable: z.array(z.string()),
  durationMs: z.number(),
});
export type AuditReport = z.infer<typeof auditReportSchema>;

/** `POST /api/faults/repair`: the repairs, and the report of the audit after them. */
export const repairReportSchema = z.object({
  endedFaults: z.array(faultSchema),
  replayedEvents: countSchema,
  /** The number of orders whose wrong charges were refunded. */
  correctedOrders: countSchema,
  report: auditReportSchema,
});
export type RepairReport = z.infer<typeof repairReportSchema>;
