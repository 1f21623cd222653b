import { join } from 'node:path';
import { repositoryRoot } from '@backstitch/stack/native/layout';
import {
  type Node,
  type ObjectLiteralExpression,
  Project,
  type PropertyAssignment,
  SyntaxKind,
} from 'ts-morph';
import type { ParticipantPlan } from './plan.ts';

const DEFINITION_PATH = 'packages/contracts/src/order-saga.ts';
const EVENTS_PATH = 'packages/contracts/src/events.ts';
const VALUES_PATH = 'packages/contracts/src/values.ts';
export const CONTRACT_PATHS: string[] = [DEFINITION_PATH, EVENTS_PATH, VALUES_PATH];

const getObjectLiteral = (node: Node) =>
  node.getFirstDescendantByKindOrThrow(SyntaxKind.ObjectLiteralExpression);
const getArrayLiteral = (node: Node) =>
  node.getFirstDescendantByKindOrThrow(SyntaxKind.ArrayLiteralExpression);

function getProperty(object: ObjectLiteralExpression, name: string): PropertyAssignment {
  return object.getPropertyOrThrow(name).asKindOrThrow(SyntaxKind.PropertyAssignment);
}

function addToDefinition(saga: ObjectLiteralExpression, { name, version, stepIndex }: ParticipantPlan): void {
  getProperty(saga, 'version').setInitializer(String(version));
  getArrayLiteral(getProperty(saga, 'steps')).insertElement(
    stepIndex,
    `{
      participant: '${name}',
      kind: 'compensatable',
      sinceVersion: ${version},
      description: '${name} reservation',
      command: '${name}.reserve',
      success: '${name}.reserved',
      failure: '${name}.refused',
      compensation: { description: '${name} release', command: '${name}.release', success: '${name}.released' },
    }`,
  );
  getObjectLiteral(getProperty(saga, 'participants')).addPropertyAssignment({
    name,
    initializer: `{
      topic: '${name}',
      statuses: { RESERVED: 'succeeded', REFUSED: 'failed', RELEASED: 'compensated' },
    }`,
  });
}

function addMessageSchemas(
  commands: ObjectLiteralExpression,
  events: ObjectLiteralExpression,
  { name, nextCommand }: ParticipantPlan,
): void {
  const dataSchema = getProperty(commands, `'${nextCommand}'`).getInitializerOrThrow().getText();
  commands.addPropertyAssignments([
    { name: `'${name}.reserve'`, initializer: dataSchema },
    { name: `'${name}.release'`, initializer: 'failureEventSchema' },
  ]);
  events.addPropertyAssignments([
    { name: `'${name}.reserved'`, initializer: dataSchema },
    { name: `'${name}.refused'`, initializer: 'failureEventSchema' },
    { name: `'${name}.released'`, initializer: 'failureEventSchema' },
  ]);
}

/** Adds the step, the participant, the messages and the cancel reason of `plan` to CONTRACT_PATHS, which then need formatting. */
export async function editContracts(plan: ParticipantPlan): Promise<void> {
  const project = new Project();
  const getDeclaration = (path: string, name: string): Node =>
    project.addSourceFileAtPath(join(repositoryRoot, path)).getVariableDeclarationOrThrow(name);

  addToDefinition(getObjectLiteral(getDeclaration(DEFINITION_PATH, 'orderSaga')), plan);
  addMessageSchemas(
    getObjectLiteral(getDeclaration(EVENTS_PATH, 'commandSchemas')),
    getObjectLiteral(getDeclaration(EVENTS_PATH, 'eventSchemas')),
    plan,
  );
  getArrayLiteral(getDeclaration(VALUES_PATH, 'cancelReasonSchema')).addElement(`'${plan.name}_refused'`);
  await project.save();
}
