import './faults.css';
import { describeFault, type Fault } from '@backstitch/operator-api';
import { HeartPulse, X, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { client } from '../data/api.ts';
import { useLive } from '../data/live.ts';
import { ActionButton } from '../ui/Button.tsx';
import { formatPlural, formatSeconds } from '../ui/format.ts';

/** Ends `fault`. A forced breaker is released by its own route, which also works with FAULTS=off. */
function endFault({ id, breaker }: Fault): Promise<unknown> {
  return breaker === undefined ? client.clearFaults(id) : client.setBreaker(breaker, 'auto');
}

export function FaultChips({ faults }: { faults: Fault[] }): ReactNode {
  const { health } = useLive();
  return (
    <ul className="fault-chips">
      {faults.map((fault) => (
        <li key={fault.id} data-tone="bad">
          <span>
            {describeFault(fault)}
            {fault.sabotage && ' (sabotage)'}{' '}
            <small>
              {fault.endsAtMs === null ? 'until healed' : formatSeconds(fault.endsAtMs - health.atMs)}
            </small>
          </span>
          <ActionButton
            variant="quiet"
            icon={X}
            aria-label={`End ${describeFault(fault)}`}
            disabled={!health.faultsEnabled && fault.breaker === undefined}
            run={() => endFault(fault)}
          />
        </li>
      ))}
    </ul>
  );
}

export function FaultBar(): ReactNode {
  const { faults, faultsEnabled } = useLive().health;
  if (faults.length === 0) return null;
  const breakerFaults = faults.filter(({ breaker }) => breaker !== undefined);
  const healAll = (): Promise<unknown> =>
    faultsEnabled ? client.clearFaults() : Promise.all(breakerFaults.map(endFault));
  return (
    <section className="bar fault-bar" data-tone="bad" aria-label="Active faults">
      <Zap />
      <strong>{formatPlural(faults.length, 'fault')}</strong>
      <FaultChips faults={faults} />
      {faultsEnabled || breakerFaults.length === faults.length ? (
        <ActionButton icon={HeartPulse} run={healAll}>
          Heal all
        </ActionButton>
      ) : (
        <small>
          With FAULTS=off only <code>saga start</code> heals
        </small>
      )}
    </section>
  );
}
