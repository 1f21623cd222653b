import './data/no-eval.ts';
import '@fontsource-variable/inter';
import './ui/theme.css';
import './ui/controls.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { queryClient } from './data/queries.ts';
import { App } from './shell/App.tsx';
import { retainFocus } from './ui/focus.ts';
import { ignoreRepeatedClicks } from './ui/repeated-clicks.ts';

ignoreRepeatedClicks();
retainFocus();

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <App />
    </QueryClientProvider>
  </StrictMode>,
);
