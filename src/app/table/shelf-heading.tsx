import { ChevronDown, ChevronRight, DatabaseZap } from 'lucide-react';
import { destroysData } from '../ui/row-labels.ts';
import type { Heading } from './entries.ts';
import { ReviewedBox } from './reviewed-box.tsx';

export function ShelfHeading({ heading: { shelf, open }, onToggle }: { heading: Heading; onToggle: () => void }) {
  const losesData = shelf.rows.every(destroysData);
  const label = (
    <>
      <span className="truncated">{shelf.title}</span>
      <span className="shelf-count">{shelf.rows.length.toLocaleString('en')}</span>
    </>
  );

  return (
    <td colSpan={4} data-tone={losesData ? 'danger' : 'plain'}>
      <ReviewedBox rows={shelf.rows} name={`all under ${shelf.title}`} tabbable />
      {shelf.foldable ? (
        <button className="row fill" aria-expanded={open} onClick={onToggle}>
          {label}
          {open ? <ChevronDown /> : <ChevronRight />}
        </button>
      ) : (
        <span className="row fill">
          {losesData && <DatabaseZap />}
          {label}
        </span>
      )}
    </td>
  );
}
