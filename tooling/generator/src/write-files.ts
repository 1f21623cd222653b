import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { repositoryRoot } from '@backstitch/stack/native/layout';
import nodePlop, { type ActionType } from 'node-plop';
import { type DeploymentEdit, deploymentEdits } from './deployment-edits.ts';
import type { ParticipantPlan } from './plan.ts';

function createEditAction({ path, anchor, template }: DeploymentEdit): ActionType {
  return {
    type: 'modify',
    path: join(repositoryRoot, path),
    pattern: new RegExp(`(?=${anchor.source})`, anchor.flags),
    template,
    transform(text: string) {
      if (anchor.test(text)) return text;
      throw new Error(
        `${path} has no text that matches ${anchor}, before which the participant is inserted.`,
      );
    },
  };
}

/** Writes the service of `plan` from the templates, and adds it to those deployment files that exist. */
export async function writeFiles(plan: ParticipantPlan): Promise<void> {
  const plop = await nodePlop();
  const base = join(import.meta.dirname, '../templates/service');
  plop.setPlopfilePath(base);
  const destination = join(repositoryRoot, 'services', plan.name);
  const generator = plop.setGenerator('participant', {
    actions: [
      { type: 'addMany', base, templateFiles: '**', destination },
      ...deploymentEdits.filter(({ path }) => existsSync(join(repositoryRoot, path))).map(createEditAction),
    ],
  });
  const { failures } = await generator.runActions(plan);
  if (failures[0] !== undefined) throw new Error(failures[0].error);
}
