import { type FaultTarget, isProvider } from '@backstitch/operator-api';
import { HeartPulse, Power } from 'lucide-react';
import type { ReactNode } from 'react';
import { client } from '../data/api.ts';
import { useLive } from '../data/live.ts';
import { findService, getComponentState } from '../health/component-state.ts';
import { Badge } from '../ui/Badge.tsx';
import { ActionButton } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { formatLabel } from '../ui/format.ts';
import { Notice } from '../ui/Layout.tsx';
import { describeRole, FAULTS_OFF_MESSAGE } from './descriptions.ts';
import { FaultChips } from './FaultBar.tsx';
import { FaultForm } from './FaultForm.tsx';

export function ComponentDialog({ target, onClose }: { target: FaultTarget; onClose(): void }): ReactNode {
  const { health } = useLive();
  const { tone, text } = getComponentState(health, target);
  const cause = findService(health, target)?.cause;
  const faults = health.faults.filter((fault) => fault.target === target);
  const clearFaults = (): Promise<unknown> => Promise.all(faults.map(({ id }) => client.clearFaults(id)));
  return (
    <Dialog title={formatLabel(target)} badge={<Badge tone={tone}>{text}</Badge>} onClose={onClose}>
      {(close) => (
        <>
          <p className="muted">{describeRole(target)}</p>
          {cause && <Notice tone="warn">{cause}</Notice>}
          {!health.faultsEnabled && <Notice tone="neutral">{FAULTS_OFF_MESSAGE}</Notice>}
          <fieldset className="stack" disabled={!health.faultsEnabled}>
            <div className="row">
              {!isProvider(target) && (
                <ActionButton
                  variant="danger"
                  icon={Power}
                  run={() => client.killComponent(target).then(close)}
                >
                  Kill until healed
                </ActionButton>
              )}
              {faults.length > 0 && (
                <ActionButton icon={HeartPulse} run={() => clearFaults().then(close)}>
                  Heal
                </ActionButton>
              )}
              <FaultChips faults={faults} />
            </div>
            <FaultForm target={target} onDone={close} />
          </fieldset>
        </>
      )}
    </Dialog>
  );
}
