import './shell.css';
import { LoaderCircle, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { CurrencyContext } from '../data/currency.ts';
import { CONSOLE_DOWN_MESSAGE } from '../data/errors.ts';
import { LiveContext, useLiveStream } from '../data/live.ts';
import { AbortNotices } from '../faults/AbortNotices.tsx';
import { FaultBar } from '../faults/FaultBar.tsx';
import { formatTime } from '../ui/format.ts';
import { EmptyState } from '../ui/Layout.tsx';
import { Toasts } from '../ui/Toasts.tsx';
import { TokenPrompt } from './TokenPrompt.tsx';
import { TopBar } from './TopBar.tsx';
import { Views } from './Views.tsx';

export function App(): ReactNode {
  const { frame, connection } = useLiveStream();
  if (connection === 'locked') return <TokenPrompt />;
  if (frame === null) {
    return (
      <main className="centered-page">
        <EmptyState icon={connection === 'lost' ? Unplug : LoaderCircle} title="Connecting">
          {connection === 'lost' ? 'The console does not answer. Trying again.' : 'Reading the status.'}
        </EmptyState>
      </main>
    );
  }
  return (
    <LiveContext value={{ ...frame, isConnected: connection === 'live' }}>
      <a className="skip-link" href="#view">
        Skip to the content
      </a>
      <div className="sticky-header">
        <TopBar />
        {connection === 'lost' && (
          <p className="bar" data-tone="warn" role="alert">
            <Unplug />
            <strong>{CONSOLE_DOWN_MESSAGE}</strong>
            Showing the state at {formatTime(frame.health.atMs)}, and reconnecting. Sagas run on without it.
          </p>
        )}
        <FaultBar />
        <AbortNotices />
      </div>
      <main id="view" className="view" data-stale={connection === 'lost'}>
        <CurrencyContext value={frame.health.gateway?.currency ?? 'usd'}>
          <Views />
        </CurrencyContext>
      </main>
      <Toasts />
    </LiveContext>
  );
}
