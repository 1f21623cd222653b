import type { TimelineStep } from '@backstitch/operator-api';
import { ArrowRight, Ban, CircleHelp, CopyX, Milestone, RotateCw, Send, Undo2 } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { getParticipantIndex, isCommand, PARTICIPANTS } from '../map/order-topology.ts';
import { Badge, type Tone } from '../ui/Badge.tsx';
import { formatDuration, formatLabel } from '../ui/format.ts';

export const STEP_KINDS = {
  compensatable: { tone: 'accent', icon: ArrowRight, meaning: 'Can be undone by a later step.' },
  pivot: {
    tone: 'accent',
    icon: Milestone,
    meaning: 'Decides whether the saga completes or is compensated.',
  },
  retriable: {
    tone: 'good',
    icon: RotateCw,
    meaning: 'Comes after the pivot, and is retried until it works.',
  },
  compensation: { tone: 'undo', icon: Undo2, meaning: 'Undoes an earlier step.' },
} as const;

const NOTE_BADGES = {
  refused: { tone: 'bad', icon: Ban },
  repeated: { tone: 'neutral', icon: RotateCw },
  duplicate: { tone: 'neutral', icon: CopyX },
  ignored: { tone: 'neutral' },
  unknown: { tone: 'warn', icon: CircleHelp },
  blocked: { tone: 'bad', icon: Ban },
} as const;

function getTone({ kind, refusal }: TimelineStep): Tone {
  if (refusal) return 'bad';
  return kind === null ? 'neutral' : STEP_KINDS[kind].tone;
}

const formatMessage = (type: string): string => (isCommand(type) ? `command ${type}` : type);
const getLaneX = ({ service }: TimelineStep): number => getParticipantIndex(service) + 0.5;

function describeCause({ service, on, emits, detail, callMs, times = 1 }: TimelineStep): string {
  return [
    `${formatLabel(service)}, on ${formatMessage(on)}${emits?.length ? ` → ${emits.map(formatMessage).join(', ')}` : ''}`,
    times > 1 && `${times} times`,
    callMs !== undefined && `call took ${formatDuration(callMs)}`,
    detail,
  ]
    .filter(Boolean)
    .join(' · ');
}

/**
 * Draws a line from each step's cause to the step. All rows have the same height, so one SVG unit is one row.
 */
function CauseLines({ steps }: { steps: TimelineStep[] }): ReactNode {
  return (
    <svg
      className="cause-lines"
      viewBox={`0 0 ${PARTICIPANTS.length} ${steps.length}`}
      preserveAspectRatio="none"
      aria-hidden
    >
      <path
        className="lanes"
        d={PARTICIPANTS.map((_, index) => `M${index + 0.5} 0V${steps.length}`).join('')}
      />
      {Array.from(steps.entries(), ([row, step]) => {
        const cause = steps[step.causedBy ?? -1];
        if (cause === undefined || step.causedBy === null) return null;
        const [fromX, fromY, toX] = [getLaneX(cause), step.causedBy + 0.5, getLaneX(step)];
        const curve = `M${fromX} ${fromY}C${fromX} ${fromY + 0.6} ${toX} ${fromY + 0.3} ${toX} ${fromY + 1}`;
        return (
          <path
            key={row}
            data-tone={getTone(step)}
            data-command={isCommand(step.on)}
            d={`${curve}V${row + 0.5}`}
          />
        );
      })}
    </svg>
  );
}

export function Swimlanes({ steps }: { steps: TimelineStep[] }): ReactNode {
  const startMs = steps[0]?.atMs ?? 0;
  const spanMs = Math.max(1, ...steps.map(({ atMs, lastAtMs = atMs }) => lastAtMs - startMs));
  const toPercent = (ms: number): string => `${(100 * ms) / spanMs}%`;
  return (
    <div className="swimlanes" style={{ '--lane-count': PARTICIPANTS.length } as CSSProperties}>
      <div className="step lane-names" aria-hidden>
        <div className="lane-cell">
          {PARTICIPANTS.map((name) => (
            <span key={name}>{formatLabel(name)}</span>
          ))}
        </div>
        <span>Step and cause</span>
        <span className="timing">Duration, within {formatDuration(spanMs)}</span>
      </div>
      <div className="steps">
        <CauseLines steps={steps} />
        <ol aria-label="Steps">
          {Array.from(steps.entries(), ([row, step]) => {
            const { atMs, lastAtMs = atMs, durationMs, kind, note } = step;
            const fromMs = atMs - (durationMs ?? 0);
            const lengthMs = lastAtMs - fromMs;
            return (
              <li key={row} className="step" data-tone={getTone(step)}>
                <div className="lane-cell">
                  <i
                    className="step-dot"
                    data-command={isCommand(step.on)}
                    style={{ gridColumn: getLaneX(step) + 0.5 }}
                  />
                </div>
                <div>
                  <div className="row">
                    <strong>{step.summary}</strong>
                    {kind && <Badge {...STEP_KINDS[kind]}>{kind}</Badge>}
                    {step.refusal && <Badge {...NOTE_BADGES.refused}>refusal</Badge>}
                    {isCommand(step.on) && (
                      <Badge tone="neutral" icon={Send}>
                        command
                      </Badge>
                    )}
                    {note && <Badge {...NOTE_BADGES[note]}>{note}</Badge>}
                  </div>
                  <small>{describeCause(step)}</small>
                </div>
                <div className="timing">
                  <div className="track">
                    <i style={{ marginLeft: toPercent(fromMs - startMs), width: toPercent(lengthMs) }} />
                  </div>
                  <small>
                    {durationMs === null ? `at ${formatDuration(atMs - startMs)}` : formatDuration(lengthMs)}
                  </small>
                </div>
              </li>
            );
          })}
        </ol>
      </div>
    </div>
  );
}
