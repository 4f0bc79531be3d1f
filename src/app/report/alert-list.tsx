import { TriangleAlert } from 'lucide-react';
import { useMemo } from 'react';
import { ALERT_LABELS, ALERTS } from '../../model/classes.ts';
import { fragment, updateFragment } from '../state/fragment.ts';
import { useSession } from '../state/session-context.ts';
import { chosenValues, countValues, NO_FILTERS } from '../table/filters.ts';

export function AlertList() {
  const { rows } = useSession().summary;
  const chosen = chosenValues(fragment.use(), 'alert');
  const counts = useMemo(() => countValues(rows, 'alert'), [rows]);
  if (counts.size === 0) return null;

  return (
    <div className="alert-list row wraps" role="group" aria-label="Filter by alert">
      {ALERTS.filter((kind) => counts.has(kind)).map((kind) => (
        <button
          key={kind}
          className="row"
          data-tone="danger"
          aria-pressed={chosen.includes(kind)}
          onClick={() =>
            updateFragment({ ...NO_FILTERS, alert: chosen.includes(kind) ? undefined : kind, row: undefined })
          }
        >
          <TriangleAlert />
          {ALERT_LABELS[kind]} <strong>{counts.get(kind)?.toLocaleString('en')}</strong>
        </button>
      ))}
    </div>
  );
}
