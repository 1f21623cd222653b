import { DEFAULT_EMAIL } from '@backstitch/client';
import type { Coordination } from '@backstitch/saga/definition';
import { useMutation } from '@tanstack/react-query';
import { Copy, Repeat2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useMoneyFormat } from '../data/currency.ts';
import { useLive } from '../data/live.ts';
import { useProducts } from '../data/queries.ts';
import { revealCurrentOrder } from '../live/CurrentOrder.tsx';
import { ActionButton, Button } from '../ui/Button.tsx';
import { type FieldBinding, Form, NumberInput, SegmentedControl, Select } from '../ui/Fields.tsx';
import { showToast } from '../ui/Toasts.tsx';
import { buildCurlCommand } from './curl.ts';
import { getDefaultPaymentMethod, listPaymentMethods } from './payment-methods.ts';
import { Recommendations } from './Recommendations.tsx';
import { StockLevel } from './StockLevel.tsx';
import { lastSubmission, repeatSubmission, submitOrder } from './submit-order.ts';

const COORDINATION_LABELS: Record<Coordination, string> = {
  choreography: 'Choreography',
  orchestration: 'Orchestration',
};

export function OrderForm(): ReactNode {
  const { orderUrl, health } = useLive();
  const formatMoney = useMoneyFormat();
  const products = useProducts();
  const lastRequest = lastSubmission.useValue();
  const [form, setForm] = useState({
    sku: 'MUG',
    quantity: '1',
    card: getDefaultPaymentMethod(health.gateway),
    deadline: '30',
  });
  const [coordination, setCoordination] = useState<Coordination>('choreography');
  const { mutate, isPending } = useMutation({ mutationFn: submitOrder, onSuccess: revealCurrentOrder });

  const bindField = (name: keyof typeof form): FieldBinding => ({
    value: form[name],
    onChange: ({ target }) => setForm({ ...form, [name]: target.value }),
  });
  const order = {
    email: DEFAULT_EMAIL,
    items: [{ sku: form.sku, quantity: Number(form.quantity) }],
    paymentMethod: form.card,
    deadlineSeconds: Number(form.deadline),
    coordination,
  };
  const command = buildCurlCommand(orderUrl, order);
  const catalog = products.data?.map(
    ({ sku, name, priceCents }) => [sku, `${name} · ${formatMoney(priceCents)}`] as const,
  );

  async function copyCommand(): Promise<void> {
    if (!isSecureContext)
      throw new Error('Browsers copy only on localhost or over HTTPS. Select the text instead.');
    await navigator.clipboard.writeText(command);
    showToast('Copied the command.');
  }

  return (
    <Form className="section" onSubmit={() => mutate(order)}>
      <div className="fields">
        {/* Order accepts orders while Product is down, so the form must work without a catalog. */}
        <Select label="Product" options={catalog ?? [[form.sku, form.sku]]} {...bindField('sku')} />
        <NumberInput label="Quantity" max={10_000} {...bindField('quantity')} />
      </div>
      <StockLevel sku={form.sku} />
      <div className="fields">
        <Select label="Test card" options={listPaymentMethods(health.gateway)} {...bindField('card')} />
        <NumberInput label="Deadline, s" max={3_600} {...bindField('deadline')} />
      </div>
      <SegmentedControl
        label="Coordination"
        value={coordination}
        options={COORDINATION_LABELS}
        onChange={setCoordination}
      />
      <div className="row fill">
        <Button type="submit" variant="primary" busy={isPending}>
          Place order
        </Button>
        <ActionButton
          icon={Repeat2}
          disabled={lastRequest === null}
          run={async () => lastRequest && repeatSubmission(lastRequest)}
        >
          Same key again
        </ActionButton>
      </div>
      <details>
        <summary>The same with curl</summary>
        <div className="command">
          <pre>{command}</pre>
          <ActionButton variant="quiet" icon={Copy} aria-label="Copy the command" run={copyCommand} />
        </div>
      </details>
      <Recommendations sku={form.sku} />
    </Form>
  );
}
