import {
  type AbortMetric,
  type FaultKind,
  faultKindsByTarget,
  sabotageKinds,
} from '@backstitch/operator-api';
import { colorizeText, wrapText } from './terminal.ts';

const KIND_HELP: Record<FaultKind, string> = {
  down: 'a provider resets connections; a process is killed and kept down',
  error: 'a provider responds with --status; a handler throws',
  slow: 'calls or deliveries wait for --delay',
  hang: 'a call has no effect, and gets no response',
  'lost-reply': 'a call takes effect, and gets no response',
  garbage: 'a call takes effect, and gets a malformed 200 response',
  'late-request': 'a call takes effect --delay after the caller timed out',
  pause: 'the service stops consuming',
  duplicate: 'events are delivered twice',
  reorder: 'events are moved to the end of their topic',
  partition: 'connections to Kafka and the database are dropped',
  poison: 'an unreadable copy comes before each event',
  crash: 'SIGKILL at --point, once',
  'lose-events': 'events are committed and never published',
  'fresh-keys': 'each gateway call gets a new idempotency key',
  'timeout-as-decline': 'a charge that timed out counts as declined',
};

const ABORT_METRIC_HELP: Record<AbortMetric, string> = {
  'expired-ratio': 'the fraction of orders that expired in the last minute',
  'refused-ratio': 'the fraction of new orders refused in the last minute',
  'unfinished-orders': 'the number of orders that are not final',
};

export function formatFaultHelp(): string {
  const groups = Map.groupBy(Object.entries(faultKindsByTarget), ([, kinds]) => kinds.join(', '));
  const targets = [...groups].map(([kinds, group]) =>
    wrapText(`  ${group.map(([target]) => target).join(', ')}`.padEnd(32), kinds),
  );
  const kinds = Object.entries(KIND_HELP).map(([kind, help]) =>
    wrapText(
      `  ${kind}`.padEnd(22),
      sabotageKinds.some((name) => name === kind) ? `${colorizeText('red', 'SABOTAGE')} ${help}` : help,
    ),
  );
  const metrics = Object.entries(ABORT_METRIC_HELP).map(([metric, help]) =>
    wrapText(`  ${metric}`.padEnd(22), help),
  );
  return ['', 'Targets:', ...targets, '', 'Kinds:', ...kinds, '', 'Metrics for --abort-on:', ...metrics].join(
    '\n',
  );
}
