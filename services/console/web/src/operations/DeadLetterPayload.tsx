import type { DeadLetter } from '@backstitch/operator-api';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { client } from '../data/api.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { formatPlural } from '../ui/format.ts';
import { QueryResult } from '../ui/QueryResult.tsx';

function RecordDetails({ letter: { id, service, error } }: { letter: DeadLetter }): ReactNode {
  const query = useQuery({ queryKey: ['dead-letter', id], queryFn: () => client.getDeadLetter(id) });
  return (
    <QueryResult query={query} sources={[service]}>
      {({ headers, payload, sizeBytes }) => (
        <>
          <h3>Error</h3>
          <pre>{error}</pre>
          <h3>Payload, {formatPlural(sizeBytes, 'byte')}</h3>
          <pre>{payload ?? 'The record has no value.'}</pre>
          <h3>Headers</h3>
          <pre>{JSON.stringify(headers, null, 2)}</pre>
        </>
      )}
    </QueryResult>
  );
}

export function PayloadButton({ letter }: { letter: DeadLetter }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Payload
      </Button>
      {isOpen && (
        <Dialog title={`Dead letter ${letter.id}`} onClose={() => setOpen(false)}>
          {() => <RecordDetails letter={letter} />}
        </Dialog>
      )}
    </>
  );
}
