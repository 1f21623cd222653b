import { formatDuration, shortenId } from '@backstitch/contracts/format';
import type { ScenarioInfo, ScenarioLine } from '@backstitch/operator-api';
import { describeStep, formatLinePrefix } from './order-text.ts';
import { type Color, colorizeText, sanitizeText, wrapText } from './terminal.ts';

const ACTOR_WIDTH = 14;

export function formatScenarioTitle({ title, sabotage }: ScenarioInfo): string {
  return sabotage ? `${colorizeText('red', 'SABOTAGE')} ${sanitizeText(title)}` : sanitizeText(title);
}

export function formatScenarioLine(line: ScenarioLine, startMs: number): string {
  const formatLine = (color: Color, actor: string, text = sanitizeText(line.text)): string =>
    wrapText(formatLinePrefix(line.atMs - startMs, colorizeText(color, actor.padEnd(ACTOR_WIDTH))), text);

  switch (line.type) {
    case 'started':
      return [
        `${colorizeText('bold', line.scenario.name)}: ${formatScenarioTitle(line.scenario)}`,
        wrapText('  Breaks  ', sanitizeText(line.scenario.breaks ?? 'Nothing.')),
        wrapText('  Expect  ', sanitizeText(line.scenario.expects)),
      ].join('\n');
    case 'note':
      return formatLine('dim', '', colorizeText('bold', line.text));
    case 'broke':
      return formatLine('red', 'break');
    case 'healed':
      return formatLine('green', 'heal');
    case 'placed':
      return formatLine('cyan', 'shopper');
    case 'step':
      return formatLine('dim', `${shortenId(line.orderId)} ${line.step.service}`, describeStep(line.step));
    case 'check':
      return line.passed ? formatLine('green', '✓ check') : formatLine('red', '✗ check');
    case 'ended':
      return wrapText(
        `${line.passed ? colorizeText('green', 'PASS') : colorizeText('red', 'FAIL')} in ${formatDuration(line.durationMs)}. `,
        sanitizeText(line.text),
      );
  }
}
