import { createEndpoint } from '@backstitch/client';
import { useQuery } from '@tanstack/react-query';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { isCommand } from '../map/order-topology.ts';
import { Badge } from '../ui/Badge.tsx';
import { Card, Page } from '../ui/Layout.tsx';
import { QueryResult } from '../ui/QueryResult.tsx';

const DOCUMENT_PATH = '/docs/asyncapi.json';

interface Message {
  name: string;
  summary: string;
  headers: object;
  payload: object;
}

/** The part of an AsyncAPI 3 document that this view shows. */
interface AsyncApiDocument {
  asyncapi: string;
  info: { description: string };
  channels: Record<string, { address: string; messages: Record<string, Message> }>;
}

function MessageDetails({ message: { name, summary, headers, payload } }: { message: Message }): ReactNode {
  return (
    <details>
      <summary>
        <code>{name}</code> <MessageBadge type={name} /> <small>{summary}</small>
      </summary>
      <div className="columns">
        {Object.entries({ Payload: payload, Headers: headers }).map(([title, schema]) => (
          <div key={title}>
            <h3>{title}</h3>
            <pre>{JSON.stringify(schema, null, 2)}</pre>
          </div>
        ))}
      </div>
    </details>
  );
}

function MessageBadge({ type }: { type: string }): ReactNode {
  return (
    isCommand(type) && (
      <Badge tone="neutral" icon={Send}>
        command
      </Badge>
    )
  );
}

export function EventsView(): ReactNode {
  const query = useQuery({
    queryKey: ['asyncapi'],
    queryFn: () => createEndpoint(location.origin).call<AsyncApiDocument>('GET', DOCUMENT_PATH),
    refetchInterval: ({ state }) => state.data === undefined && 2_000,
  });
  return (
    <Page
      title="Events and commands"
      subtitle={query.data?.info.description.replaceAll('`', '')}
      aside={<a href={DOCUMENT_PATH}>AsyncAPI {query.data?.asyncapi} document</a>}
    >
      <QueryResult query={query}>
        {({ channels }) =>
          Object.values(channels).map(({ address, messages }) => (
            <Card key={address} title={`Topic ${address}`} padded>
              {Object.values(messages).map((message) => (
                <MessageDetails key={message.name} message={message} />
              ))}
            </Card>
          ))
        }
      </QueryResult>
    </Page>
  );
}
