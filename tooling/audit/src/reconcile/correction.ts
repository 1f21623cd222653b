import { type CorrectionInput, type ParticipantName, pickCustomerId } from '@backstitch/contracts';
import type { OrderRecords } from '../sources.ts';
import { getVariant } from '../steps.ts';

/** The inputs that correct one service's record of one order. They are submitted in this order. */
export interface Correction {
  service: ParticipantName;
  orderId: string;
  inputs: CorrectionInput[];
  /** What the inputs do, for the report. */
  detail: string;
}

/**
 * Returns `correction` with the order's `sagaVersion`, `coordination` and `customerId` in each input. A participant that
 * has lost its record learns them from the input. Otherwise its events would be routed as those of the default variant,
 * and the customer could no longer reach the record.
 */
export function addVariant(correction: Correction, records: OrderRecords): Correction {
  const variant = {
    ...getVariant(records),
    ...(pickCustomerId(records.order) ?? pickCustomerId(records.payment)),
  };
  const inputs = correction.inputs.map((input) =>
    input.type === 'restore' ? { ...input, event: { ...input.event, ...variant } } : { ...input, ...variant },
  );
  return { ...correction, inputs: inputs as CorrectionInput[] };
}
