import { useMutation } from '@tanstack/react-query';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import { Form } from './Fields.tsx';

interface DialogButtonProps extends Omit<ComponentProps<typeof Button>, 'children' | 'title'> {
  label?: string;
  title: string;
  submitLabel: string;
  dismissLabel?: string;
  /** Marks an action that cannot be undone. */
  isDestructive?: boolean;
  /** Receives the dialog's fields by name. The dialog closes once it resolves, and stays open if it rejects. */
  run(fields: Record<string, string>): Promise<unknown>;
  /** The question, or the fields. */
  children: ReactNode;
}

/** A button whose action needs a confirmation or input, for which it opens a dialog. */
export function DialogButton(props: DialogButtonProps): ReactNode {
  const { label, title, submitLabel, dismissLabel = 'Back', isDestructive, run, children, ...rest } = props;
  const [isOpen, setOpen] = useState(false);
  const { mutate, isPending } = useMutation({
    mutationFn: (form: FormData) => run(Object.fromEntries(form) as Record<string, string>),
  });
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)} {...rest}>
        {label}
      </Button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {(close) => (
            <Form className="stack" onSubmit={(form) => mutate(form, { onSuccess: close })}>
              {children}
              <div className="row align-end">
                <Button onClick={close}>{dismissLabel}</Button>
                <Button type="submit" variant={isDestructive ? 'danger' : 'primary'} busy={isPending}>
                  {submitLabel}
                </Button>
              </div>
            </Form>
          )}
        </Dialog>
      )}
    </>
  );
}
