import { randomUUID } from 'node:crypto';
import type { ConsoleClient } from '@backstitch/client';
import {
  describeFault,
  type Fault,
  type ScenarioLine,
  type ScenarioOutcome,
  type ScenarioRun,
} from '@backstitch/operator-api';
import { createRetryableProblem } from '@backstitch/runtime';
import { getScenarioInfo, runScenario, type Scenario } from '@backstitch/scenarios';

export type EndedLine = Extract<ScenarioLine, { type: 'ended' }>;

/** A run in progress. */
export interface ActiveRun {
  run: ScenarioRun;
  /** Resolves with the last line, after the cleanup. */
  ended: Promise<EndedLine>;
  /** Aborts the scenario, which then cleans up and ends with `outcome` and `text`. Only the first call counts. */
  abort(outcome: ScenarioOutcome, text: string): void;
}

/** Runs one scenario at a time, because they share `SCENARIO_SKU`. A run does not depend on any connection. */
export interface ScenarioRunner {
  /** Starts `scenario`, and passes each line to `onLine`. Throws a 409 problem while another one runs. */
  startRun(scenario: Scenario, onLine?: (line: ScenarioLine) => void): ActiveRun;
  getActiveRun(): ActiveRun | undefined;
  /** Returns the active run, or else the last one. */
  getLatestRun(): ScenarioRun | null;
  /** Aborts the active run if it injected one of `faults`, and did not end that fault itself. */
  interruptRun(faults: Fault[]): void;
}

/** Returns a copy of `client` that keeps the faults that it has added, and not yet ended, in `ownFaults`. */
function trackFaults(client: ConsoleClient, ownFaults: Map<string, Fault>): ConsoleClient {
  return {
    ...client,
    async addFault(input) {
      const fault = await client.addFault(input);
      ownFaults.set(fault.id, fault);
      return fault;
    },
    clearFaults(id) {
      ownFaults.delete(id ?? '');
      return client.clearFaults(id);
    },
    repairSabotage() {
      for (const { id, sabotage } of ownFaults.values()) if (sabotage) ownFaults.delete(id);
      return client.repairSabotage();
    },
  };
}

/** `createClient` returns the client of the console's own API that the scenario `name` uses. */
export function createScenarioRunner(createClient: (name: string) => ConsoleClient): ScenarioRunner {
  const ownFaults = new Map<string, Fault>();
  let active: ActiveRun | undefined;
  let latest: ScenarioRun | null = null;

  const startRun: ScenarioRunner['startRun'] = (scenario, onLine) => {
    if (active)
      throw createRetryableProblem(409, `The scenario ${active.run.scenario.name} is still running.`);
    ownFaults.clear();
    const client = trackFaults(createClient(scenario.name), ownFaults);
    const run: ScenarioRun = { id: randomUUID(), scenario: getScenarioInfo(scenario), lines: [] };
    const controller = new AbortController();
    const { promise: ended, resolve: resolveEnded } = Promise.withResolvers<EndedLine>();
    let earlyOutcome: ScenarioOutcome | undefined;

    function appendLine(line: ScenarioLine): void {
      run.lines.push(line);
      onLine?.(line);
    }

    function endRun(line: EndedLine): void {
      const outcome = line.passed ? 'passed' : (earlyOutcome ?? line.outcome ?? 'failed');
      active = undefined;
      appendLine({ ...line, outcome });
      resolveEnded({ ...line, outcome });
    }

    const abort: ActiveRun['abort'] = (outcome, text) => {
      if (controller.signal.aborted || active?.run !== run) return;
      earlyOutcome = outcome;
      controller.abort(new Error(text));
      // The cleanup can take seconds, so the cause is reported before it.
      appendLine({ type: 'note', atMs: Date.now(), text });
    };

    latest = run;
    active = { run, ended, abort };
    const emitLine = (line: ScenarioLine): void => (line.type === 'ended' ? endRun(line) : appendLine(line));
    void runScenario(scenario, client, emitLine, controller.signal);
    return { run, ended, abort };
  };

  return {
    startRun,
    getActiveRun: () => active,
    getLatestRun: () => latest,
    interruptRun(faults) {
      const fault = faults.map(({ id }) => ownFaults.get(id)).find(Boolean);
      if (fault)
        active?.abort(
          'interrupted',
          `Its fault was healed by hand, so the scenario cannot continue: ${describeFault(fault)}.`,
        );
    },
  };
}
