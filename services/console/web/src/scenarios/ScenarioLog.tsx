import type { ScenarioLine } from '@backstitch/operator-api';
import { ArrowRight, HeartPulse, type LucideIcon, ReceiptText, Zap } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { OrderLink } from '../orders/Status.tsx';
import { TONE_ICONS, type Tone } from '../ui/Badge.tsx';

function getLineStyle(line: ScenarioLine): [Tone, LucideIcon] {
  if ('passed' in line) return line.passed ? ['good', TONE_ICONS.good] : ['bad', TONE_ICONS.bad];
  if (line.type === 'broke') return ['bad', Zap];
  if (line.type === 'healed') return ['good', HeartPulse];
  if (line.type === 'placed') return ['accent', ReceiptText];
  if (line.type !== 'step') return ['neutral', TONE_ICONS.neutral];
  return line.step.kind === 'compensation' ? ['undo', TONE_ICONS.undo] : ['neutral', ArrowRight];
}

export function ScenarioLog({ lines }: { lines: ScenarioLine[] }): ReactNode {
  const log = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (lines.length > 0) log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [lines]);
  return (
    <div ref={log} className="scenario-log" role="log">
      {Array.from(lines.entries(), ([index, line]) => {
        if (line.type === 'started' || line.type === 'ended') return null;
        const [tone, Icon] = getLineStyle(line);
        return (
          <p key={index} data-tone={tone} data-type={line.type}>
            <Icon />
            <span>
              {line.text} {line.type === 'placed' && <OrderLink orderId={line.orderId} />}
            </span>
          </p>
        );
      })}
    </div>
  );
}
