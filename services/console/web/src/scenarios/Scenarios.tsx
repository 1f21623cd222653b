import './scenarios.css';
import type { ScenarioRun } from '@backstitch/operator-api';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Play } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { client } from '../data/api.ts';
import { queryClient } from '../data/queries.ts';
import { createSessionStore } from '../data/store.ts';
import { FAULTS_OFF_MESSAGE } from '../faults/descriptions.ts';
import { Badge } from '../ui/Badge.tsx';
import { Notice } from '../ui/Layout.tsx';
import { QueryResult } from '../ui/QueryResult.tsx';
import { RunningScenario } from './RunningScenario.tsx';

const RUN_QUERY_KEY = ['scenario-run'];

/** The run that this tab shows, also after it has ended. The console runs it, so it survives a reload. */
const shownRunId = createSessionStore<string | null>('scenario-run', null);

const isRunning = (run: ScenarioRun | null | undefined): boolean =>
  run?.lines.every(({ type }) => type !== 'ended') ?? false;

function ScenarioList(): ReactNode {
  const query = useQuery({ queryKey: ['scenarios'], queryFn: client.listScenarios });
  const { mutate, isPending } = useMutation({
    mutationFn: client.startScenario,
    onSuccess(run) {
      queryClient.setQueryData(RUN_QUERY_KEY, { run });
      shownRunId.set(run.id);
    },
  });
  return (
    <QueryResult query={query}>
      {({ items, faultsEnabled }) => (
        <>
          {!faultsEnabled && <Notice tone="neutral">{FAULTS_OFF_MESSAGE}</Notice>}
          <ul className="scenarios">
            {items.map((scenario) => (
              <li key={scenario.name}>
                <button
                  type="button"
                  disabled={scenario.breaks !== null && !faultsEnabled}
                  onClick={() => isPending || mutate(scenario.name)}
                >
                  <span>
                    <strong>{scenario.title}</strong>{' '}
                    {scenario.sabotage && <Badge tone="bad">sabotage</Badge>}
                  </span>
                  <Play className="play" />
                  <small>{scenario.breaks ?? scenario.expects}</small>
                </button>
              </li>
            ))}
          </ul>
        </>
      )}
    </QueryResult>
  );
}

export function Scenarios(): ReactNode {
  const runId = shownRunId.useValue();
  const query = useQuery({
    queryKey: RUN_QUERY_KEY,
    queryFn: client.getScenarioRun,
    refetchInterval: ({ state }) => (isRunning(state.data?.run) ? 400 : 2_000),
  });
  const latestRun = query.data?.run;
  useEffect(() => {
    if (latestRun && isRunning(latestRun)) shownRunId.set(latestRun.id);
  }, [latestRun]);

  if (latestRun && (latestRun.id === runId || isRunning(latestRun))) {
    return (
      <QueryResult query={query}>
        {() => <RunningScenario run={latestRun} onClose={() => shownRunId.set(null)} />}
      </QueryResult>
    );
  }
  return (
    <>
      {latestRun === null && runId !== null && (
        <Notice tone="warn">The console has restarted, so the last run and its verdict are lost.</Notice>
      )}
      <ScenarioList />
    </>
  );
}
