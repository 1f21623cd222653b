import { dependencyNames, type FaultTarget, serviceNames } from '@backstitch/operator-api';
import { type ReactNode, useState } from 'react';
import { useLive } from '../data/live.ts';
import { ComponentDialog } from '../faults/ComponentDialog.tsx';
import { Plots } from '../plots/Plots.tsx';
import { Badge } from '../ui/Badge.tsx';
import { Button } from '../ui/Button.tsx';
import { formatLabel, formatNumber } from '../ui/format.ts';
import { Card, Notice, Page, Table } from '../ui/Layout.tsx';
import { BreakerBadge, BreakerDetails, formatCallTitle, toCall } from './Breaker.tsx';
import { findService, getComponentState } from './component-state.ts';

const GRADE_TONES = { GOOD: 'good', LOW: 'warn', POOR: 'bad' } as const;
const formatOptional = (value: number | null | undefined): string =>
  typeof value === 'number' ? formatNumber(value) : '–';

export function HealthView(): ReactNode {
  const { health } = useLive();
  const [dialogTarget, setDialogTarget] = useState<FaultTarget | null>(null);
  const { completion } = health;
  // `health.breakers` lacks those of a service that is down, and adds those of a generated participant.
  const calls = new Map(
    [...dependencyNames.toReversed().map(toCall), ...health.breakers].map((call) => [call.name, call]),
  );

  function formatReplicaCount(name: string): string {
    const replicas = findService(health, name)?.replicas;
    return replicas ? `${replicas.filter(({ reachable }) => reachable).length} of ${replicas.length}` : '–';
  }

  return (
    <Page
      title="Health"
      subtitle="Every part, and every outbound call with its breaker."
      aside={
        completion && (
          <Badge tone={GRADE_TONES[completion.grade]}>
            {Math.round(completion.share * 100)}% of recent orders completed
          </Badge>
        )
      }
    >
      {health.services.map(
        ({ name, cause }) =>
          cause && (
            <Notice key={name} tone="warn">
              {cause}
            </Notice>
          ),
      )}
      {health.services.flatMap(({ name, warnings }) =>
        warnings.map((warning) => (
          <Notice key={`${name} ${warning}`} tone="warn">
            <strong>{formatLabel(name)}:</strong> {warning}
          </Notice>
        )),
      )}
      <Plots />
      <Card title="Parts">
        <Table
          rows={[...serviceNames, 'kafka', 'postgres'] as const}
          getKey={(name) => name}
          columns={{
            part: (name) => <strong>{formatLabel(name)}</strong>,
            state: (name) => (
              <Badge tone={getComponentState(health, name).tone}>
                {getComponentState(health, name).text}
              </Badge>
            ),
            replicas: formatReplicaCount,
            'unread events': (name) => formatOptional(findService(health, name)?.lag),
            'unsent events': (name) => formatOptional(findService(health, name)?.backlog?.outbox),
            'waiting calls': (name) => formatOptional(findService(health, name)?.backlog?.jobs),
            'need attention': (name) =>
              formatOptional(findService(health, name)?.backlog?.jobsNeedingAttention),
            '': (name) => (
              <Button aria-label={`Break or heal ${formatLabel(name)}`} onClick={() => setDialogTarget(name)}>
                Break or heal
              </Button>
            ),
          }}
        />
      </Card>
      <div className="columns">
        {Array.from(calls.values(), ({ name, service }) => (
          <Card
            key={name}
            title={formatCallTitle({ name, service })}
            aside={<BreakerBadge name={name} />}
            padded
          >
            <BreakerDetails name={name} service={service} />
          </Card>
        ))}
      </div>
      {dialogTarget && <ComponentDialog target={dialogTarget} onClose={() => setDialogTarget(null)} />}
    </Page>
  );
}
