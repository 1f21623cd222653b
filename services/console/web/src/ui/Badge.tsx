import { Check, Clock, type LucideIcon, Minus, TriangleAlert, Undo2, X } from 'lucide-react';
import type { ReactNode } from 'react';

/** `undo` is reserved for compensations, to distinguish them from failures. */
export type Tone = 'good' | 'warn' | 'bad' | 'undo' | 'accent' | 'neutral';

/** Each tone has an icon, so that no information is conveyed by color alone. */
export const TONE_ICONS: Record<Tone, LucideIcon> = {
  good: Check,
  warn: TriangleAlert,
  bad: X,
  undo: Undo2,
  accent: Clock,
  neutral: Minus,
};

interface BadgeProps {
  tone: Tone;
  icon?: LucideIcon;
  children: ReactNode;
}

export function Badge({ tone, icon: Icon = TONE_ICONS[tone], children }: BadgeProps): ReactNode {
  return (
    <span className="badge" data-tone={tone}>
      <Icon />
      {children}
    </span>
  );
}
