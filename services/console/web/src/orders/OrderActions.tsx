import { isFinal, type OrderView } from '@backstitch/contracts';
import type { ResolveRequest } from '@backstitch/operator-api';
import { Undo2, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { client } from '../data/api.ts';
import { useMoneyFormat } from '../data/currency.ts';
import { DialogButton } from '../ui/DialogButton.tsx';
import { Input, Select } from '../ui/Fields.tsx';
import { shortenId } from '../ui/format.ts';
import { showToast } from '../ui/Toasts.tsx';

const RESOLUTION_OPTIONS: [ResolveRequest['action'], string][] = [
  ['retry', 'Try the step again'],
  ['settle', 'Record that it was settled by other means'],
];

/** Renders nothing in a status in which Order would refuse or ignore the request. */
export function CancelButton({ order: { id, status, totalCents } }: { order: OrderView }): ReactNode {
  const formatMoney = useMoneyFormat();
  if (status !== 'APPROVAL_PENDING' && status !== 'COMPLETED') return null;
  const amount = totalCents === null ? undefined : formatMoney(totalCents);
  const isPaid = status === 'COMPLETED';
  return (
    <DialogButton
      icon={Undo2}
      label="Cancel order"
      title={`Cancel order …${shortenId(id)}?`}
      dismissLabel="Keep the order"
      submitLabel={isPaid ? `Refund ${amount}` : 'Cancel it'}
      isDestructive
      run={() => client.cancelOrder(id)}
    >
      <p>
        {isPaid
          ? `This refunds ${amount} to the customer, and returns the items to stock.`
          : `This releases any reserved stock, and refunds ${amount ?? 'the total'} if the card has been charged.`}{' '}
        It cannot be undone.
      </p>
    </DialogButton>
  );
}

export function ResolveButton({ order: { id, status, needsAttention } }: { order: OrderView }): ReactNode {
  if (isFinal(status) && !needsAttention) return null;

  async function resolveOrder(fields: Record<string, string>): Promise<void> {
    const { action, step } = await client.resolveOrder(id, fields as ResolveRequest);
    showToast(action === 'retry' ? `The ${step} is being tried again.` : `Recorded the ${step} as settled.`);
  }

  return (
    <DialogButton
      icon={Wrench}
      label="Resolve"
      title={`Resolve order …${shortenId(id)}`}
      submitLabel="Apply"
      run={resolveOrder}
    >
      <p className="muted">
        Settle a refund or a confirmation only after you have made it by other means. Nothing checks that you
        did. The note is kept in the order’s timeline.
      </p>
      <Select label="Resolution" name="action" options={RESOLUTION_OPTIONS} />
      <Input label="Note" name="note" maxLength={300} required />
    </DialogButton>
  );
}
