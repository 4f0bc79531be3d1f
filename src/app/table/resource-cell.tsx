import { ChevronDown, ChevronRight, MessageSquare } from 'lucide-react';
import { createContext, use } from 'react';
import { printable } from '../../render/prose.ts';
import { useSession } from '../state/session-context.ts';
import { Address } from '../ui/address.tsx';
import { AlertBadge, ImportBadge } from '../ui/badges.tsx';
import type { Item } from './entries.ts';

export const ToggleContext = createContext<(item: Item) => void>(() => undefined);

export function ResourceCell({ item }: { item: Item }) {
  const { review, comparison } = useSession();
  const toggle = use(ToggleContext);
  const marks = review.use();
  const [row] = item.rows;
  const status = comparison && item.rows.map(({ id }) => comparison.statuses[id]).find(Boolean);
  const count = item.rows.length;

  return (
    <>
      <div className="row-address row">
        <Address row={row} />
        {item.rows.some(({ id }) => marks[id]?.note) && <MessageSquare className="muted" aria-label="Has a note" />}
      </div>
      <div className="row-gist row">
        {count > 1 && (
          <button
            className="group-count"
            tabIndex={-1}
            aria-expanded={item.open}
            title={`The same change on ${count} resources`}
            onClick={() => toggle(item)}
          >
            × {count.toLocaleString('en')}
            {item.open ? <ChevronDown /> : <ChevronRight />}
          </button>
        )}
        {status && (
          <span className="badge" data-tone="info">
            {status === 'new' ? 'New' : 'Differs'}
          </span>
        )}
        <ImportBadge row={row} />
        {row.alerts.map((alert) => (
          <AlertBadge key={alert} of={alert} />
        ))}
        <span className="truncated muted" title={row.gist}>
          {printable(row.gist)}
        </span>
      </div>
    </>
  );
}
