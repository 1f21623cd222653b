import { crashPoints } from '@backstitch/operator-api';
import { operatorOperations } from '@backstitch/operator-api/specs/operator-operations';
import { expect, it } from 'vitest';
import { readRepositoryFile } from './markdown.ts';

const removeParameterNames = (text) => text.replace(/\{\w+\}/g, '{}');

it('lists every route of the operator API in docs/api.md', () => {
  const pageText = removeParameterNames(readRepositoryFile('docs/api.md'));
  const routes = Object.keys(operatorOperations).map((route) => route.replace(' /', ' /api/'));
  expect(routes.filter((route) => !pageText.includes(`\`${removeParameterNames(route)}\``))).toEqual([]);
});

it('lists every crash point in docs/faults.md', () => {
  const pageText = readRepositoryFile('docs/faults.md');
  expect(crashPoints.filter((crashPoint) => !pageText.includes(`| \`${crashPoint}\` `))).toEqual([]);
});
