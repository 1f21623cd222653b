import { QUIET_RATE, type SystemResult } from '../compare-systems.ts';
import { formatNumber } from './format-number.ts';

const panels: [title: string, read: (system: SystemResult) => number][] = [
  ['Sagas per second (more is better)', (system) => system.sagasPerSecond],
  ['CPU ms per saga', (system) => system.cpuMsPerSaga],
  [`POST to final at ${QUIET_RATE} orders/s, p50 in ms`, (system) => system.p50Ms],
  ['Memory under load, PSS in MiB', (system) => system.pssMiB],
];

const MARGIN = 20;
const PANEL_WIDTH = 400;
const LABEL_WIDTH = 80;
const MAX_BAR_WIDTH = 250;
const ROW_HEIGHT = 26;
const COLORS = { backstitch: '#0f766e', restate: '#64748b', dbos: '#64748b', limit: '#cbd5e1' };

function renderBars(systems: SystemResult[], getValue: (system: SystemResult) => number): string[] {
  const largest = Math.max(...systems.map(getValue));
  return systems.map((system, index) => {
    const width = Math.round((MAX_BAR_WIDTH * getValue(system)) / largest);
    const y = (index + 1) * ROW_HEIGHT;
    return `<text y="${y + 14}">${system.name}</text>
<rect x="${LABEL_WIDTH}" y="${y}" width="${width}" height="18" rx="2" fill="${COLORS[system.name]}"/>
<text x="${LABEL_WIDTH + width + 6}" y="${y + 14}">${formatNumber(getValue(system))}</text>`;
  });
}

/** Returns an SVG with four bar charts of `systems`, each with an axis that starts at zero. */
export function renderPlot(systems: SystemResult[], caption: string): string {
  const panelHeight = (systems.length + 1) * ROW_HEIGHT + MARGIN;
  const [width, height] = [2 * (PANEL_WIDTH + MARGIN), 2 * (panelHeight + MARGIN) + 10];
  const renderedPanels = panels.map(([title, getValue], index) => {
    const [x, y] = [MARGIN + (index % 2) * PANEL_WIDTH, MARGIN + Math.floor(index / 2) * panelHeight];
    return `<g transform="translate(${x} ${y})">
<text y="14" font-weight="600">${title}</text>
${renderBars(systems, getValue).join('\n')}
</g>`;
  });
  const escaped = caption.replace(/[<&]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="system-ui, sans-serif" font-size="13" fill="#0f172a">
<title>Backstitch beside its peers</title>
<rect width="100%" height="100%" fill="#fff"/>
${renderedPanels.join('\n')}
<text x="${MARGIN}" y="${height - MARGIN}" font-size="11" fill="#475569">${escaped}</text>
</svg>
`;
}
