import type { ScenarioOutcome, ScenarioRun } from '@backstitch/operator-api';
import { ArrowLeft, LoaderCircle, Square } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { client } from '../data/api.ts';
import { currentOrderId } from '../shop/submit-order.ts';
import { Badge, type Tone } from '../ui/Badge.tsx';
import { ActionButton, Button } from '../ui/Button.tsx';
import { Notice } from '../ui/Layout.tsx';
import { ScenarioLog } from './ScenarioLog.tsx';

const OUTCOME_BADGES: Record<ScenarioOutcome, { tone: Tone; children: string }> = {
  passed: { tone: 'good', children: 'Passed' },
  failed: { tone: 'bad', children: 'Failed' },
  refused: { tone: 'neutral', children: 'Not run' },
  interrupted: { tone: 'warn', children: 'Interrupted' },
  stopped: { tone: 'neutral', children: 'Stopped' },
};

export function RunningScenario({ run, onClose }: { run: ScenarioRun; onClose(): void }): ReactNode {
  const { scenario, lines } = run;
  const end = lines.find((line) => line.type === 'ended');
  const badge = end && OUTCOME_BADGES[end.outcome ?? (end.passed ? 'passed' : 'failed')];
  const latestOrderId = lines.findLast((line) => line.type === 'placed')?.orderId;
  useEffect(() => {
    if (latestOrderId !== undefined) currentOrderId.set(latestOrderId);
  }, [latestOrderId]);

  return (
    <>
      <div className="section">
        <div className="row">
          {end ? (
            <Button icon={ArrowLeft} onClick={onClose}>
              All scenarios
            </Button>
          ) : (
            <ActionButton icon={Square} run={client.stopScenario}>
              Stop
            </ActionButton>
          )}
          <span className="align-end" role="status">
            {badge ? (
              <Badge {...badge} />
            ) : (
              <Badge tone="accent" icon={LoaderCircle}>
                Running
              </Badge>
            )}
          </span>
        </div>
        <div>
          <h3>{scenario.title}</h3>
          <p className="muted">{scenario.expects}</p>
        </div>
        {badge && !end.passed && <Notice tone={badge.tone}>{end.text}</Notice>}
      </div>
      <ScenarioLog lines={lines} />
    </>
  );
}
