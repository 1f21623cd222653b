import { ApiError } from '@backstitch/client';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { submitToken } from '../data/api.ts';
import { describeError } from '../data/errors.ts';
import { Button } from '../ui/Button.tsx';
import { Form, Input } from '../ui/Fields.tsx';
import { Notice } from '../ui/Layout.tsx';
import logo from './logo.svg';

export function TokenPrompt(): ReactNode {
  const { mutate, error, isPending } = useMutation({ mutationFn: submitToken });
  return (
    <main className="centered-page">
      <Form className="card stack" onSubmit={(form) => mutate(String(form.get('token')).trim())}>
        <img src={logo} alt="" width={32} height={32} />
        <h1>This console is locked</h1>
        <p className="muted">
          Enter the <code>ADMIN_TOKEN</code> that the stack was started with. This tab keeps it until you
          close it.
        </p>
        <Input label="Admin token" name="token" type="password" required autoFocus />
        {error && (
          <Notice tone="bad">
            {error instanceof ApiError && error.status === 401
              ? 'That is not the token.'
              : describeError(error)}
          </Notice>
        )}
        <Button type="submit" variant="primary" busy={isPending}>
          Unlock
        </Button>
      </Form>
    </main>
  );
}
