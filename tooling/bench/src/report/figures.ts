import { formatTable } from '@backstitch/cli/src/table.ts';
import { formatNumber } from './format-number.ts';

export type Target = { atLeast: number } | { atMost: number };

export interface Figure {
  name: string;
  value: number;
  unit: string;
  target?: Target;
  /** The lowest and the highest of the values whose median is `value`. */
  range?: [number, number];
}

export function createFigure(name: string, value: number, unit = '', target?: Target): Figure {
  return { name, value, unit, target };
}

export function createPercentage(name: string, part: number, whole: number, target?: Target): Figure {
  return createFigure(name, (100 * part) / whole, '%', target);
}

/** Returns whether `value` meets `target`, or undefined if there is no target. NaN meets no target. */
export function isTargetMet({ value, target }: Figure): boolean | undefined {
  if (target === undefined) return undefined;
  return 'atLeast' in target ? value >= target.atLeast : value <= target.atMost;
}

function formatRow(figure: Figure): string[] {
  const { name, value, unit, target, range } = figure;
  const formatAmount = (number: number): string =>
    `${formatNumber(number)}${/^[%×]?$/.test(unit) ? '' : ' '}${unit}`;
  const rangeText = range === undefined ? '' : ` (${range.map((bound) => formatNumber(bound)).join(' to ')})`;
  const measured = Number.isNaN(value) ? 'not reached' : formatAmount(value) + rangeText;
  if (target === undefined) return [name, measured];
  const bound =
    'atLeast' in target
      ? `at least ${formatAmount(target.atLeast)}`
      : `at most ${formatAmount(target.atMost)}`;
  return [name, measured, `${bound}: ${isTargetMet(figure) ? 'met' : 'MISSED'}`];
}

export function formatFigureTable(figures: Figure[]): string {
  const rows = [['Figure', 'Measured', 'Target'], ...figures.map(formatRow)];
  return formatTable(rows, { markdown: true }).join('\n');
}

/** Returns one indented figure for each entry of `amounts`, largest first. */
export function createFiguresByPart(amounts: Record<string, number>, unit: string): Figure[] {
  return Object.entries(amounts)
    .sort(([, a], [, b]) => b - a)
    .map(([part, amount]) => createFigure(`  ${part}`, amount, unit));
}
