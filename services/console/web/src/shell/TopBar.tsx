import { SunMoon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useVerdict } from '../audit/verdict.ts';
import { useLive } from '../data/live.ts';
import { Badge } from '../ui/Badge.tsx';
import { Button } from '../ui/Button.tsx';
import { formatNumber } from '../ui/format.ts';
import logo from './logo.svg';

const VIEW_TITLES = {
  '/': 'Live',
  '/orders': 'Orders',
  '/products': 'Products',
  '/audit': 'Audit',
  '/health': 'Health',
  '/dead-letters': 'Dead letters',
  '/actions': 'Actions',
  '/events': 'Events',
};

const root = document.documentElement;
root.dataset.theme = localStorage.getItem('theme') ?? 'system';

/** Toggles between the system's color scheme and its opposite. */
function toggleTheme(): void {
  const other = matchMedia('(prefers-color-scheme: dark)').matches ? 'light' : 'dark';
  root.dataset.theme = root.dataset.theme === other ? 'system' : other;
  localStorage.setItem('theme', root.dataset.theme);
}

export function TopBar(): ReactNode {
  const { health } = useLive();
  const [location] = useLocation();
  const currentPath = `/${location.split('/')[1]}`;
  const verdict = useVerdict();
  const deadLetters = health.services.reduce((sum, { backlog }) => sum + (backlog?.deadLetters ?? 0), 0);
  return (
    <header className="top-bar">
      <Link href="/" className="brand">
        <img src={logo} alt="" width={22} height={22} />
        Backstitch
      </Link>
      <nav aria-label="Views">
        {Object.entries(VIEW_TITLES).map(([path, name]) => (
          <Link key={path} href={path} aria-current={path === currentPath ? 'page' : undefined}>
            {name}
            {path === '/dead-letters' && deadLetters > 0 && (
              <Badge tone="warn">{formatNumber(deadLetters)}</Badge>
            )}
          </Link>
        ))}
        <a href="/docs/">API</a>
      </nav>
      <Link href="/audit" className="align-end row" aria-label={`Audit: ${verdict.title}`}>
        <small className="wide-only">Money and stock</small>
        <Badge tone={verdict.tone} icon={verdict.icon}>
          {verdict.title}
        </Badge>
      </Link>
      <Button
        variant="quiet"
        icon={SunMoon}
        aria-label="Switch between light and dark"
        onClick={toggleTheme}
      />
    </header>
  );
}
