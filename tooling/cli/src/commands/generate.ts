import { abortOnSignals } from '@backstitch/stack/supervisor/supervise';
import type { Command } from 'commander';
import { assertOnHost, cliName } from '../target.ts';

async function runGenerator(name: string, { before }: { before: string }): Promise<void> {
  assertOnHost('./saga generate participant NAME --before PARTICIPANT');
  if (cliName === 'npx saga')
    throw new Error(
      'This command edits the source, so run it as `./saga generate` in a clone of the repository.',
    );
  // The generator is a development dependency, which the image does not contain.
  const { generateParticipant } = await import('@backstitch/generator');
  const { signal } = abortOnSignals();
  const { plan, serviceDirectory, changedPaths } = await generateParticipant(name, {
    before,
    signal,
    onProgress: console.error,
  });
  console.log(`
Created ${serviceDirectory}. Its step runs before ${plan.nextCommand}, from version ${plan.version} of the saga on.

Changed:
${changedPaths.map((path) => `  ${path}`).join('\n')}

Put your rule in ${serviceDirectory}/src/domain/rule.ts. Then stop the stack if it is running, and start it with
\`${cliName} up\` or \`docker compose up\`. See docs/adding-a-participant.md.`);
}

export function registerCommand(command: Command): void {
  command
    .description('add source code to this repository')
    .command('participant')
    .description('add a service with a step that can refuse an order, and that can be compensated')
    .argument('<name>', 'letters and digits, such as shipping')
    .requiredOption('--before <participant>', 'the participant whose step follows, such as payment')
    .action(runGenerator);
}
