import { ListFilter } from 'lucide-react';
import { useId, useMemo, useState } from 'react';
import { ALERT_LABELS, CLASS_LABELS } from '../../model/classes.ts';
import type { Row } from '../../model/report.ts';
import { fragment, updateFragment } from '../state/fragment.ts';
import { chosenValues, countValues, type Facet, FACET_NAMES, toggled } from './filters.ts';

const MOST_VALUES = 100;

const LABELS: Partial<Record<Facet, Record<string, string>>> = { class: CLASS_LABELS, alert: ALERT_LABELS };

export function valueLabel(facet: Facet, value: string): string {
  return Object.entries(LABELS[facet] ?? {}).find(([key]) => key === value)?.[1] ?? value;
}

export function FilterMenu({ rows }: { rows: readonly Row[] }) {
  const { unreviewed } = fragment.use();
  const [open, setOpen] = useState(false);
  const id = useId();

  return (
    <>
      <button className="button filter-button" popoverTarget={id}>
        <ListFilter />
        Filter
      </button>
      <div
        id={id}
        popover="auto"
        className="filter-menu"
        onBeforeToggle={({ newState }) => setOpen(newState === 'open')}
      >
        <fieldset data-facet="review">
          <legend className="section-title">Review</legend>
          <label className="choice">
            <input
              type="checkbox"
              checked={Boolean(unreviewed)}
              onChange={({ target }) => updateFragment({ unreviewed: target.checked ? '1' : undefined })}
            />
            Not reviewed
          </label>
        </fieldset>
        {open && FACET_NAMES.map((facet) => <FacetChoices key={facet} facet={facet} rows={rows} />)}
      </div>
    </>
  );
}

/** Classes and alerts in their own order, and other values as the rows bring them: worst first. */
function inOrder(counts: Map<string, number>, facet: Facet): [string, number][] {
  const order = Object.keys(LABELS[facet] ?? {});
  return [...counts].sort(([a], [b]) => order.indexOf(a) - order.indexOf(b));
}

function FacetChoices({ facet, rows }: { facet: Facet; rows: readonly Row[] }) {
  const params = fragment.use();
  const counts = useMemo(() => inOrder(countValues(rows, facet), facet), [rows, facet]);
  if (counts.length === 0) return null;

  return (
    <fieldset data-facet={facet}>
      <legend className="section-title">{facet}</legend>
      {counts.slice(0, MOST_VALUES).map(([value, count]) => (
        <label key={value} className="choice" title={value}>
          <input
            type="checkbox"
            checked={chosenValues(params, facet).includes(value)}
            onChange={() => updateFragment(toggled(params, facet, value))}
          />
          <span className="truncated fill">{valueLabel(facet, value)}</span>
          <span className="muted">{count.toLocaleString('en')}</span>
        </label>
      ))}
      {counts.length > MOST_VALUES && (
        <p className="muted">Search by address for the other {counts.length - MOST_VALUES}.</p>
      )}
    </fieldset>
  );
}
