import { describeFault } from '@backstitch/operator-api';
import { ShieldAlert, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLive } from '../data/live.ts';
import { Button } from '../ui/Button.tsx';
import { formatTime } from '../ui/format.ts';

const STORAGE_KEY = 'aborts-dismissed-until-ms';

/** Says why each recently aborted fault ended, until the notice is dismissed in this tab. */
export function AbortNotices(): ReactNode {
  const { abortedFaults = [] } = useLive().health;
  const [dismissedUntilMs, setDismissedUntilMs] = useState(() => Number(sessionStorage.getItem(STORAGE_KEY)));
  const faults = abortedFaults.filter(({ abortedAtMs }) => abortedAtMs > dismissedUntilMs);
  const [latest] = faults;
  if (latest === undefined) return null;
  const dismissNotices = (): void => {
    sessionStorage.setItem(STORAGE_KEY, String(latest.abortedAtMs));
    setDismissedUntilMs(latest.abortedAtMs);
  };
  return (
    <section className="bar abort-bar" data-tone="warn" aria-label="Aborted faults">
      <ShieldAlert />
      <ul aria-live="polite">
        {faults.map((fault) => (
          <li key={`${fault.id}-${fault.abortedAtMs}`}>
            <strong>Aborted {describeFault({ ...fault, abortOn: undefined })}</strong> at{' '}
            {formatTime(fault.abortedAtMs)}: {fault.reason}.
          </li>
        ))}
      </ul>
      <Button variant="quiet" icon={X} aria-label="Dismiss" onClick={dismissNotices} />
    </section>
  );
}
