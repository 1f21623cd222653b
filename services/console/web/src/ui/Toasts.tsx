import type { ReactNode } from 'react';
import { createStore } from '../data/store.ts';
import { TONE_ICONS, type Tone } from './Badge.tsx';

const TOAST_DURATION_MS = 6_000;
const currentToast = createStore<{ text: string; tone: Tone } | null>(null);
let timer: number | undefined;

export function showToast(text: string, tone: Tone = 'good'): void {
  currentToast.set({ text, tone });
  clearTimeout(timer);
  timer = setTimeout(() => currentToast.set(null), TOAST_DURATION_MS);
}

export function Toasts(): ReactNode {
  const message = currentToast.useValue();
  const Icon = TONE_ICONS[message?.tone ?? 'neutral'];
  return (
    <div className="toasts" role="status">
      {message && (
        <p className="toast" data-tone={message.tone}>
          <Icon />
          {message.text}
        </p>
      )}
    </div>
  );
}
