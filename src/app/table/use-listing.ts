import { useCallback, useMemo, useState } from 'react';
import type { Row } from '../../model/report.ts';
import type { Engine } from '../engine/client.ts';
import { formatFragment, fragment, parseFragment, type Step, updateFragment } from '../state/fragment.ts';
import type { Session } from '../state/session.ts';
import { useAsync } from '../ui/use-async.ts';
import { arrange } from './arrange.ts';
import { type Entry, firstItem, type Folds, type Item, listEntries, locate } from './entries.ts';
import { FILTER_PARAMS, filterRows } from './filters.ts';

/** The table as the URL asks for it. */
export interface Listing {
  /** The rows that pass the filters. */
  rows: Row[];
  entries: Entry[];
  filtered: boolean;
  searching: boolean;
  selected?: Item;
  toggle: (entry: Entry, open?: boolean) => void;
}

export function select({ rows, isMember }: Item, step?: Step): void {
  updateFragment({ row: String(rows[0].id), alone: isMember ? '1' : undefined }, step);
}

export function useListing(session: Session): Listing {
  const params = fragment.use();
  const { by, sort, row, alone } = params;
  const { rows, filtered, searching } = useFilteredRows(session);
  const all = session.summary.rows;
  const shelves = useMemo(() => arrange(rows, all, { by, sort, filtered }), [rows, all, by, sort, filtered]);
  const located = useMemo(
    () => (row ? locate(shelves, Number(row), Boolean(alone)) : undefined),
    [shelves, row, alone],
  );

  const [folds, setFolds] = useState<Folds>(new Map());
  const [revealed, setRevealed] = useState<string>();
  if (located?.item.key !== revealed) {
    setRevealed(located?.item.key);
    const shut = located?.within.filter((key) => !folds.get(key)) ?? [];
    if (shut.length > 0) setFolds(new Map([...folds, ...shut.map((key) => [key, true] as const)]));
  }

  return {
    rows,
    entries: useMemo(() => listEntries(shelves, folds), [shelves, folds]),
    filtered,
    searching,
    selected: useMemo(() => located?.item ?? firstItem(shelves), [located, shelves]),
    toggle: useCallback((entry, open = !entry.open) => setFolds((old) => new Map(old).set(entry.key, open)), []),
  };
}

/** A large report takes a while to index, so what addresses alone can find is shown in the meantime. */
function useSearch(engine: Engine, query: string | undefined) {
  const search = useCallback(async () => (query ? new Set(await engine.search(query)) : undefined), [engine, query]);
  const early = useAsync(search);
  const full = useAsync(
    useCallback(async () => (query ? engine.indexed().then(search) : undefined), [engine, query, search]),
  );
  if (!query) return { searching: false };
  return { found: (full.pending ? early : full).value, searching: full.pending };
}

function useFilteredRows({ engine, summary, comparison, review: reviewStore }: Session) {
  const params = fragment.use();
  const { q } = params;
  const { found, searching } = useSearch(engine, q);
  const marks = reviewStore.use();
  const review = params.unreviewed ? marks : undefined;

  // As one string, the filters compare equal while the selection changes.
  const filters = formatFragment(Object.fromEntries(FILTER_PARAMS.map((name) => [name, params[name]])));
  const rows = useMemo(
    () => filterRows(summary.rows, parseFragment(filters), { found, review, comparison }),
    [summary, filters, found, review, comparison],
  );
  return {
    rows,
    // A second plan sets `differing` unasked, so that counts only where it leaves rows out.
    filtered: rows.length < summary.rows.length || FILTER_PARAMS.some((name) => name !== 'differing' && params[name]),
    searching,
  };
}
