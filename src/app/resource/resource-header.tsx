import { ArrowDown, ArrowLeft, ArrowUp, Copy, DatabaseZap } from 'lucide-react';
import { useMemo } from 'react';
import { updateFragment } from '../state/fragment.ts';
import { isReviewed } from '../state/review.ts';
import { useSession } from '../state/session-context.ts';
import type { Item } from '../table/entries.ts';
import type { Stepping } from '../table/use-stepping.ts';
import { ActionLabel } from '../ui/action-label.tsx';
import { Address } from '../ui/address.tsx';
import { ImportBadge, RowClassBadge } from '../ui/badges.tsx';
import { copyText } from '../ui/clipboard.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { destroysData } from '../ui/row-labels.ts';

export function ResourceHeader({ item: { rows }, stepping }: { item: Item; stepping: Stepping }) {
  const [row] = rows;
  const types = useMemo(() => new Set(rows.map(({ type }) => type)).size, [rows]);
  const review = useSession().review.use();

  return (
    <div className="resource-header">
      <button className="button quiet narrow-only" onClick={() => updateFragment({ row: undefined, alone: undefined })}>
        <ArrowLeft />
        All changes
      </button>
      <div className="resource-title">
        <h2>
          <Address row={row} wraps />
        </h2>
        <div className="row wraps">
          <RowClassBadge row={row} />
          {row.losesData && (
            <span className="badge outlined" data-tone="danger">
              <DatabaseZap />
              {destroysData(row) ? 'Destroys data' : 'Held data'}
            </span>
          )}
          <ActionLabel row={row} />
          <ImportBadge row={row} />
          {row.section === 'drift' && <span className="muted">outside Terraform</span>}
          {rows.length > 1 && (
            <span className="muted">
              The first of {rows.length.toLocaleString('en')} with this change
              {types > 1 && `, of ${types} resource types`}
            </span>
          )}
        </div>
      </div>
      <div className="resource-controls row">
        {row.address && (
          <IconButton
            icon={Copy}
            label="Copy address"
            className="wide-only"
            onClick={() => void copyText(row.address)}
          />
        )}
        <IconButton icon={ArrowUp} label="Previous row" disabled={!stepping.previous} onClick={stepping.previous} />
        <IconButton icon={ArrowDown} label="Next row" disabled={!stepping.next} onClick={stepping.next} />
        <label className="button choice">
          <input type="checkbox" checked={isReviewed(review, rows)} onChange={stepping.toggleReviewed} />
          {rows.length > 1 ? `Reviewed, all ${rows.length.toLocaleString('en')}` : 'Reviewed'}
        </label>
      </div>
    </div>
  );
}
