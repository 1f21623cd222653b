/** Writes `message` to stderr, so that stdout contains only the results. */
export function logProgress(message: string): void {
  console.error(`${process.uptime().toFixed(0).padStart(5)} s  ${message}`);
}
