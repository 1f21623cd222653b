import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { EmptyState } from '../ui/Layout.tsx';

export function NotFoundView(): ReactNode {
  return (
    <EmptyState icon={SearchX} title="There is no such page">
      <title>Not found · Backstitch</title>
      Check the address, or go to the <Link href="/">live view</Link>.
    </EmptyState>
  );
}
