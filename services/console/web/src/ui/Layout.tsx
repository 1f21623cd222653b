import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { TONE_ICONS, type Tone } from './Badge.tsx';
import { formatLabel } from './format.ts';

interface SectionProps {
  title: string;
  subtitle?: ReactNode;
  aside?: ReactNode;
  children?: ReactNode;
}

export function Page({ title, subtitle, aside, children }: SectionProps): ReactNode {
  return (
    <>
      <title>{`${title} · Backstitch`}</title>
      <header className="page-head">
        <div>
          <h1>{title}</h1>
          {subtitle && <p className="muted">{subtitle}</p>}
        </div>
        <div className="row">{aside}</div>
      </header>
      {children}
    </>
  );
}

export function Card({
  title,
  subtitle,
  aside,
  id,
  padded,
  children,
}: SectionProps & { id?: string; padded?: boolean }): ReactNode {
  return (
    <section id={id} className="card" aria-label={title}>
      <header className="card-head">
        <h2>{title}</h2>
        {subtitle && <span className="muted">{subtitle}</span>}
        <div className="row align-end">{aside}</div>
      </header>
      {padded ? <div className="section">{children}</div> : children}
    </section>
  );
}

export function EmptyState({ icon: Icon, title, children }: SectionProps & { icon: LucideIcon }): ReactNode {
  return (
    <div className="empty">
      <Icon />
      <strong>{title}</strong>
      <p className="muted">{children}</p>
    </div>
  );
}

export function Notice({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  const Icon = TONE_ICONS[tone];
  return (
    <div className="notice" data-tone={tone} role="status">
      <Icon />
      <div>{children}</div>
    </div>
  );
}

export function PropertyList({ properties }: { properties: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="properties">
      {Object.entries(properties).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface TableProps<Row> {
  rows: readonly Row[];
  getKey(row: Row, index: number): string;
  /** The function that renders each cell, by column name. */
  columns: Record<string, (row: Row) => ReactNode>;
}

/** On a narrow screen, the stylesheet renders each row as a card. */
export function Table<Row>({ rows, getKey, columns }: TableProps<Row>): ReactNode {
  return (
    <table>
      <thead>
        <tr>
          {Object.keys(columns).map((name) => (
            <th key={name}>{formatLabel(name)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={getKey(row, index)}>
            {Object.entries(columns).map(([name, renderCell]) => (
              <td key={name} data-label={formatLabel(name)}>
                {renderCell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
