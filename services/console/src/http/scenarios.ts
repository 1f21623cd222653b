import type { ScenarioList } from '@backstitch/operator-api';
import { HttpProblem } from '@backstitch/runtime';
import { getScenarioInfo, type Scenario, scenarios } from '@backstitch/scenarios';
import { Router } from 'express';
import type { ScenarioRunner } from '../handlers/scenario-runner.ts';
import { describeScenarioEnd } from '../views/actions.ts';
import { deferActionResult } from './actions.ts';

export function createScenarioRouter(runner: ScenarioRunner, faultsEnabled: boolean): Router {
  /** Returns the scenario `name`. Throws a 404 problem if there is none, and a 409 problem if it needs FAULTS=on. */
  function requireScenario(name: string): Scenario {
    const scenario = scenarios.find((candidate) => candidate.name === name.trim().toLowerCase());
    if (scenario === undefined) {
      const names = scenarios.map((candidate) => candidate.name).join(', ');
      throw new HttpProblem(404, `There is no such scenario. Choose from ${names}.`);
    }
    if (scenario.breaks !== null && !faultsEnabled)
      throw new HttpProblem(409, `The scenario ${scenario.name} injects faults, which needs FAULTS=on.`);
    return scenario;
  }

  return Router()
    .get('/scenarios', (_request, response) => {
      const running = runner.getActiveRun()?.run.scenario.name ?? null;
      response.json({ items: scenarios.map(getScenarioInfo), running, faultsEnabled } satisfies ScenarioList);
    })
    .post('/scenarios/:name/run', async (request, response) => {
      const scenario = requireScenario(request.params.name);
      const { ended, abort } = runner.startRun(scenario, (line) => {
        if (!response.headersSent) response.type('application/x-ndjson');
        response.write(`${JSON.stringify(line)}\n`);
      });
      deferActionResult(response, ended.then(describeScenarioEnd));
      response.once('close', () =>
        abort('stopped', 'The scenario was stopped, because its client disconnected.'),
      );
      await ended;
      response.end();
    })
    .post('/scenarios/:name/start', (request, response) => {
      const { run, ended } = runner.startRun(requireScenario(request.params.name));
      deferActionResult(response, ended.then(describeScenarioEnd));
      response.status(202).json(run);
    })
    .get('/scenarios/run', (_request, response) => response.json({ run: runner.getLatestRun() }))
    .delete('/scenarios/run', (_request, response) => {
      runner.getActiveRun()?.abort('stopped', 'The scenario was stopped.');
      response.json({ run: runner.getLatestRun() });
    });
}
