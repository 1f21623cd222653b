import { trafficLimits } from '@backstitch/operator-api';
import { useMutation } from '@tanstack/react-query';
import { Play, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { client } from '../data/api.ts';
import { useLive } from '../data/live.ts';
import { ActionButton, Button } from '../ui/Button.tsx';
import { Form, NumberInput } from '../ui/Fields.tsx';
import { formatNumber, formatSeconds } from '../ui/format.ts';

export function TrafficControl(): ReactNode {
  const { traffic, health } = useLive();
  const { mutate, isPending } = useMutation({
    mutationFn: (form: FormData) => client.api.call('PUT', '/traffic', { body: Object.fromEntries(form) }),
  });
  return (
    <Form className="section" aria-label="Background traffic" onSubmit={mutate}>
      <div>
        <h3>Background traffic</h3>
        <small>
          {traffic
            ? `${traffic.ratePerSecond}/s for ${formatSeconds(traffic.endsAtMs - health.atMs)} more: ${formatNumber(traffic.accepted)} accepted, ${formatNumber(traffic.notAccepted)} not.`
            : 'A steady flow of orders, to show the effect of faults.'}
        </small>
      </div>
      <div className="fields">
        <NumberInput
          label="Orders / s"
          name="ratePerSecond"
          max={trafficLimits.ratePerSecond}
          defaultValue={5}
        />
        <NumberInput label="Seconds" name="seconds" max={trafficLimits.seconds} defaultValue={300} />
        <Button type="submit" icon={traffic ? undefined : Play} busy={isPending}>
          {traffic ? 'Set' : 'Start'}
        </Button>
        {traffic && (
          <ActionButton icon={Square} run={() => client.api.call('DELETE', '/traffic')}>
            Stop
          </ActionButton>
        )}
      </div>
    </Form>
  );
}
