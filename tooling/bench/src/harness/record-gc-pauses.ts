// Preloaded into each process with `--import`. It appends each new longest pause to the file in GC_PAUSES_FILE.
import { appendFileSync } from 'node:fs';

const [, service = 'supervisor'] = process.argv[1]?.match(/services\/(\w+)\/src/) ?? [];
let longestMs = 0;

new PerformanceObserver((entries) => {
  const durationMs = Math.max(...entries.getEntries().map(({ duration }) => duration));
  if (durationMs <= longestMs) return;
  longestMs = durationMs;
  appendFileSync(String(process.env.GC_PAUSES_FILE), `${service} ${durationMs}\n`);
}).observe({ entryTypes: ['gc'] });
