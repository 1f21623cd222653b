import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { participantNames } from '@backstitch/contracts';
import { repositoryRoot } from '@backstitch/stack/native/layout';
import { getServicePorts } from '@backstitch/stack/service-ports';
import { expect, it } from 'vitest';
import { deploymentEdits } from './deployment-edits.ts';
import { parseParticipantName } from './participant-name.ts';
import { findStepIndex } from './plan.ts';

const readFile = (path) => readFileSync(join(repositoryRoot, path), 'utf8');

it('accepts a name in any letter case', () => {
  expect(parseParticipantName(' Unused2 ')).toBe('unused2');
});

it.each(['', 'x', '2nd', 'fraud-check', 'a b', '../order', 'größe', 'x'.repeat(31)])(
  'rejects the name %j',
  (name) => {
    expect(() => parseParticipantName(name)).toThrow('must be 2 to 30 ASCII letters and digits');
  },
);

it.each([
  ['Payment', 'a component of the stack'],
  ['audit', 'a package of the workspace'],
  ['stock', 'a topic'],
  ['gateway', 'a provider'],
  ['database', 'the prefix of an environment variable'],
  ['public', 'a reserved name in PostgreSQL'],
])('rejects the name %s, which is %s', (name, owner) => {
  expect(() => parseParticipantName(name)).toThrow(`is taken: it is ${owner}`);
});

it("inserts before a participant's first step, and never after the pivot", () => {
  const steps = [
    { participant: 'hotel', kind: 'compensatable' },
    { participant: 'bank', kind: 'pivot' },
    { participant: 'hotel', kind: 'retriable' },
    { participant: 'printer', kind: 'retriable' },
  ];
  const saga = { steps, initiator: { participant: 'trip' } };
  expect(['hotel', 'bank'].map((before) => findStepIndex(saga, before))).toEqual([0, 1]);
  expect(() => findStepIndex(saga, 'trip')).toThrow(
    'trip starts the saga, so no step can precede it. Choose from hotel, bank.',
  );
  for (const before of ['printer', 'unknown'])
    expect(() => findStepIndex(saga, before)).toThrow(
      `"${before}" has no step at or before the saga's pivot`,
    );
});

it.each(deploymentEdits)('finds $anchor in $path', ({ path, anchor }) => {
  expect(readFile(path)).toMatch(anchor);
});

it("has exactly the definition's participants as Prometheus's targets", () => {
  const targets = JSON.parse(readFile('infra/observability/prometheus.yml').match(/targets: (.*)/)[1]);
  expect(targets).toEqual(participantNames.map((name) => `${name}:${getServicePorts(name).operatorPort}`));
});
