import { X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useHasLasted } from '../data/staleness.ts';
import { Button } from './Button.tsx';
import { REPEAT_INTERVAL_MS } from './repeated-clicks.ts';
import { Toasts } from './Toasts.tsx';

interface DialogProps {
  title: string;
  badge?: ReactNode;
  onClose(): void;
  children(close: () => void): ReactNode;
}

/** A native modal dialog. The browser traps the focus, closes it on Escape and restores the focus. */
export function Dialog({ title, badge, onClose, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  useEffect(() => dialog.current?.showModal(), []);
  // The second click of the double click that opened the dialog must not dismiss it.
  const isDismissible = useHasLasted(true, REPEAT_INTERVAL_MS);
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      closedby={isDismissible ? 'any' : 'closerequest'}
      onClose={onClose}
    >
      <header className="card-head">
        <h2>{title}</h2>
        {badge}
        <div className="align-end">
          <Button variant="quiet" icon={X} aria-label="Close" onClick={close} />
        </div>
      </header>
      <div className="stack padded">{children(close)}</div>
      <Toasts />
    </dialog>
  );
}
