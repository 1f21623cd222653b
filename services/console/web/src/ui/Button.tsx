import { useMutation } from '@tanstack/react-query';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

interface ButtonProps extends ComponentProps<'button'> {
  icon?: LucideIcon;
  variant?: 'primary' | 'danger' | 'quiet';
  busy?: boolean;
}

/** While `busy`, the button ignores clicks but stays enabled, so that it keeps the keyboard focus. */
export function Button({ icon: Icon, variant, busy, onClick, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className="button"
      data-variant={variant}
      aria-busy={busy}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy ? <LoaderCircle className="spin" /> : Icon && <Icon />}
      {children}
    </button>
  );
}

/** Calls `run` on a click, and is busy until the promise settles. A rejection is shown as a toast. */
export function ActionButton({ run, ...rest }: ButtonProps & { run(): Promise<unknown> }): ReactNode {
  const { mutate, isPending } = useMutation({ mutationFn: () => run() });
  return <Button busy={isPending} onClick={() => mutate()} {...rest} />;
}
