// Preloaded into each service with `--import`. Each message proves to the supervisor that the event loop runs.
import inspector from 'node:inspector';

const HEARTBEAT_INTERVAL_MS = 1_000;

export interface Heartbeat {
  /** A breakpoint blocks the event loop intentionally. */
  inspectorOpen: boolean;
}

function sendHeartbeat(): void {
  const heartbeat: Heartbeat = { inspectorOpen: inspector.url() !== undefined };
  // The callback discards the error of a closed channel, because a service outlives a killed supervisor.
  process.send?.(heartbeat, () => {});
}

sendHeartbeat();
setInterval(sendHeartbeat, HEARTBEAT_INTERVAL_MS).unref();
