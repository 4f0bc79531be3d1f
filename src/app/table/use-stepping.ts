import { isReviewed, toggleReviewed } from '../state/review.ts';
import type { Session } from '../state/session.ts';
import { useShortcuts } from '../ui/use-shortcuts.ts';
import { neighbour } from './entries.ts';
import { type Listing, select } from './use-listing.ts';

/** Moves through the table. A move is absent where the table ends. */
export interface Stepping {
  previous?: () => void;
  next?: () => void;
  toggleReviewed: () => void;
}

export function useStepping({ review }: Session, { entries, selected, toggle }: Listing): Stepping {
  function step(direction: 1 | -1) {
    const item = neighbour(entries, selected?.key, direction);
    return item && (() => select(item, 'replace'));
  }
  const [previous, next] = [step(-1), step(1)];

  function mark() {
    if (selected) review.set(toggleReviewed(review.get(), selected.rows));
  }

  useShortcuts({
    j: next,
    k: previous,
    x() {
      mark();
      if (!selected || !isReviewed(review.get(), selected.rows)) return;
      // Landing on a ticked row, the next x would clear its tick.
      const item = neighbour(entries, selected.key, 1, (rows) => !isReviewed(review.get(), rows));
      if (item) select(item, 'replace');
    },
    o() {
      const entry = entries.find(({ key }) => key === selected?.key);
      if (entry && selected && selected.rows.length > 1) toggle(entry);
    },
  });
  return { previous, next, toggleReviewed: mark };
}
