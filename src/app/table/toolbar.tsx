import { X } from 'lucide-react';
import type { Row } from '../../model/report.ts';
import { fragment, updateFragment } from '../state/fragment.ts';
import { SearchField } from '../ui/search-field.tsx';
import { GROUPINGS } from './arrange.ts';
import { FilterMenu, valueLabel } from './filter-menu.tsx';
import { chosenValues, FACET_NAMES, NO_FILTERS, toggled } from './filters.ts';
import type { Listing } from './use-listing.ts';
import './toolbar.css';

export function Toolbar({ rows, listing }: { rows: readonly Row[]; listing: Listing }) {
  const params = fragment.use();
  const chips = FACET_NAMES.flatMap((facet) => chosenValues(params, facet).map((value) => ({ facet, value })));

  return (
    <div className="toolbar stack">
      <div className="row">
        <SearchField
          label="Search address, attribute or value"
          placeholder="Address, attribute or value"
          value={params.q ?? ''}
          onChange={(q) => updateFragment({ q }, params.q ? 'replace' : 'push')}
          onEnter={() => document.querySelector<HTMLElement>('[role=grid]')?.focus()}
        />
        <FilterMenu rows={rows} />
        <select
          className="field"
          aria-label="Group by"
          value={params.by ?? 'change'}
          onChange={({ target }) => updateFragment({ by: target.value })}
        >
          {Object.entries(GROUPINGS).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </div>
      {listing.filtered && (
        <div className="toolbar-filters row wraps">
          <span className="muted" role="status">
            {listing.searching
              ? 'Searching…'
              : `${listing.rows.length.toLocaleString('en')} of ${rows.length.toLocaleString('en')} shown`}
          </span>
          {chips.map(({ facet, value }) => (
            <Chip
              key={facet + value}
              label={valueLabel(facet, value)}
              onRemove={() => updateFragment(toggled(params, facet, value))}
            />
          ))}
          {params.unreviewed && (
            <Chip label="Not reviewed" onRemove={() => updateFragment({ unreviewed: undefined })} />
          )}
          <button className="link" onClick={() => updateFragment(NO_FILTERS)}>
            Clear filters
          </button>
        </div>
      )}
    </div>
  );
}

function Chip({ label, onRemove }: { label: string; onRemove: () => void }) {
  return (
    <button className="chip" aria-label={`Remove the filter ${label}`} onClick={onRemove}>
      <span className="truncated">{label}</span>
      <X />
    </button>
  );
}
