import {
  type AbortMetric,
  crashPoints,
  type FaultInput,
  type FaultKind,
  type FaultTarget,
  faultKindsByTarget,
  gatewayOperations,
  getFaultOptions,
  isRatioMetric,
  partitionPeers,
  sabotageKinds,
} from '@backstitch/operator-api';
import { useMutation } from '@tanstack/react-query';
import { Zap } from 'lucide-react';
import { Fragment, type ReactNode, useState } from 'react';
import { client } from '../data/api.ts';
import { Button } from '../ui/Button.tsx';
import { Form, NumberInput, Select, toOptions } from '../ui/Fields.tsx';
import { formatLabel } from '../ui/format.ts';
import { Notice } from '../ui/Layout.tsx';
import { describeEffect } from './descriptions.ts';

const isSabotage = (kind: FaultKind): boolean => sabotageKinds.some((name) => name === kind);

/** The field for each result of `getFaultOptions` that the form offers. */
const OPTION_FIELDS: Record<string, ReactNode> = {
  rate: <NumberInput label="Rate, %" name="percent" max={100} defaultValue={100} />,
  status: <NumberInput label="HTTP status" name="status" min={400} max={599} placeholder="503" />,
  delayMs: <NumberInput label="Delay, ms" name="delayMs" max={120_000} placeholder="default" />,
  operation: <Select label="Calls" name="operation" emptyText="All" options={toOptions(gatewayOperations)} />,
  point: <Select label="When" name="point" options={toOptions(crashPoints)} />,
  from: <Select label="Cut off from" name="from" emptyText="Both" options={toOptions(partitionPeers)} />,
};

const ABORT_METRIC_LABELS: Record<AbortMetric, string> = {
  'expired-ratio': 'Expired orders',
  'refused-ratio': 'Refused orders',
  'unfinished-orders': 'Unfinished orders',
};

/** The fields of the abort condition. The limit of a ratio is entered in percent. */
function AbortFields(): ReactNode {
  const [metric, setMetric] = useState<AbortMetric | ''>('');
  return (
    <div className="fields abort-fields">
      <Select
        label="Abort on"
        name="abortOn"
        emptyText="Nothing"
        options={Object.entries(ABORT_METRIC_LABELS)}
        value={metric}
        onChange={({ target }) => setMetric(target.value as AbortMetric | '')}
      />
      {metric !== '' &&
        (isRatioMetric(metric) ? (
          <NumberInput
            key="percent"
            label="Above, %"
            name="abortPercent"
            min={0}
            max={99}
            defaultValue={20}
          />
        ) : (
          <NumberInput key="count" label="Above" name="abortCount" min={0} defaultValue={100} />
        ))}
    </div>
  );
}

/** Converts `form` to a request. It validates nothing, because the server's error names any invalid field. */
function toFaultInput(target: FaultTarget, form: FormData): FaultInput {
  const nonEmptyFields = Array.from(form).filter(([, value]) => value !== '');
  const { seconds, percent = 100, abortPercent, abortCount, ...rest } = Object.fromEntries(nonEmptyFields);
  const abortAbove = rest.abortOn && (abortPercent ? Number(abortPercent) / 100 : Number(abortCount));
  return { ...rest, target, seconds: Number(seconds), rate: Number(percent) / 100, abortAbove } as FaultInput;
}

export function FaultForm({ target, onDone }: { target: FaultTarget; onDone(): void }): ReactNode {
  const kinds: readonly FaultKind[] = faultKindsByTarget[target];
  const [kind, setKind] = useState<FaultKind>('down');
  const { mutate, isPending } = useMutation({ mutationFn: client.addFault, onSuccess: onDone });
  return (
    <Form className="stack" onSubmit={(form) => mutate(toFaultInput(target, form))}>
      <h3>Break it for a while</h3>
      <fieldset className="fault-kinds" aria-label="Kind of fault">
        {kinds.map((option) => (
          <label key={option} data-tone={isSabotage(option) ? 'bad' : 'accent'}>
            <input
              type="radio"
              name="kind"
              value={option}
              checked={option === kind}
              onChange={() => setKind(option)}
            />
            <span>
              {formatLabel(option)} {isSabotage(option) && <em>sabotage</em>}
            </span>
            <small>{describeEffect(target, option)}</small>
          </label>
        ))}
      </fieldset>
      {isSabotage(kind) && (
        <Notice tone="warn">
          Sabotage removes a safeguard, to show why it exists. Money or stock can really go missing, and the
          audit will name the orders.
        </Notice>
      )}
      <div className="fields fault-options">
        <NumberInput label="Seconds" name="seconds" max={86_400} defaultValue={30} />
        {getFaultOptions({ target, kind }).map((option) => (
          <Fragment key={option}>{OPTION_FIELDS[option]}</Fragment>
        ))}
        <AbortFields />
        <Button type="submit" variant="primary" icon={Zap} busy={isPending}>
          Inject fault
        </Button>
      </div>
    </Form>
  );
}
