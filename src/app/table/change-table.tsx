import { FlexRender, functionalUpdate, type Row, useTable } from '@tanstack/react-table';
import { useVirtualizer } from '@tanstack/react-virtual';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { type KeyboardEvent, memo, useCallback, useEffect, useEffectEvent, useMemo, useRef } from 'react';
import { fragment, updateFragment } from '../state/fragment.ts';
import { columns, features } from './columns.tsx';
import { type Item, neighbour } from './entries.ts';
import { ToggleContext } from './resource-cell.tsx';
import { ShelfHeading } from './shelf-heading.tsx';
import { type Listing, select } from './use-listing.ts';
import './change-table.css';

const HEIGHTS = { header: 30, heading: 30, item: 50 };

export function ChangeTable({ listing }: { listing: Listing }) {
  const { entries, selected, toggle } = listing;
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: entries.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => entries[index]?.key ?? index, [entries]),
    estimateSize: (index) => HEIGHTS[entries[index]?.kind ?? 'item'],
    scrollMargin: HEIGHTS.header,
    scrollPaddingStart: HEIGHTS.header + HEIGHTS.heading,
    overscan: 6,
  });
  const slots = virtualizer.getVirtualItems();
  const table = useItemTable(
    useMemo(() => slots.map(({ index }) => entries[index]).filter((entry) => entry?.kind === 'item'), [slots, entries]),
  );

  const selectedIndex = useMemo(() => entries.findIndex((entry) => entry.key === selected?.key), [entries, selected]);
  const isListed = selectedIndex >= 0;
  const reveal = useEffectEvent(() => virtualizer.scrollToIndex(selectedIndex));
  useEffect(() => {
    if (isListed) reveal();
  }, [selected?.key, isListed, listing.rows]);

  function onKeyDown(event: KeyboardEvent) {
    const entry = entries[selectedIndex];
    const { key } = event;
    if (key === 'ArrowDown' || key === 'ArrowUp') {
      const next = neighbour(entries, selected?.key, key === 'ArrowDown' ? 1 : -1);
      if (next) select(next, 'replace');
    } else if (entry?.kind === 'item' && entry.rows.length > 1 && (key === 'ArrowRight' || key === 'ArrowLeft')) {
      toggle(entry, key === 'ArrowRight');
    } else if (key === 'Enter' && event.target === event.currentTarget && selected) {
      select(selected);
    } else return;
    event.preventDefault();
  }

  return (
    <div ref={scroller} className="change-table">
      <table
        role="grid"
        aria-label="Changes"
        aria-rowcount={entries.length + 1}
        aria-activedescendant={slots.some(({ index }) => index === selectedIndex) ? selected?.key : undefined}
        aria-busy={listing.searching}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <TableHead table={table} />
        <tbody style={{ height: virtualizer.getTotalSize() }}>
          <ToggleContext value={toggle}>
            {slots.map(({ index, start, size }) => {
              const entry = entries[index];
              if (!entry) return null;
              const place = { 'aria-rowindex': index + 2, style: { top: start - HEIGHTS.header, height: size } };
              return entry.kind === 'heading' ? (
                <tr key={entry.key} className="shelf-heading" {...place}>
                  <ShelfHeading heading={entry} onToggle={() => toggle(entry)} />
                </tr>
              ) : (
                <tr
                  key={entry.key}
                  id={entry.key}
                  className={entry.isMember ? 'member' : undefined}
                  aria-selected={index === selectedIndex}
                  onClick={({ target }) => isControl(target) || select(entry)}
                  {...place}
                >
                  <Cells row={table.getRow(entry.key)} />
                </tr>
              );
            })}
          </ToggleContext>
        </tbody>
      </table>
    </div>
  );
}

/** A selection redraws the table, and changes nothing in its cells. */
const Cells = memo(function Cells({ row }: { row: Row<typeof features, Item> }) {
  return row.getAllCells().map((cell) => (
    <td key={cell.id} data-column={cell.column.id}>
      <FlexRender cell={cell} />
    </td>
  ));
});

function isControl(target: EventTarget): boolean {
  return target instanceof Element && target.closest('label, button') !== null;
}

/** The table is given only the items on screen, already sorted, so its cost doesn't grow with the plan. */
function useItemTable(data: Item[]) {
  const { sort = 'class' } = fragment.use();
  const sorting = useMemo(() => [{ id: sort.replace(/^-/, ''), desc: sort.startsWith('-') }], [sort]);
  return useTable({
    features,
    columns,
    data,
    getRowId: (item) => item.key,
    manualSorting: true,
    enableMultiSort: false,
    enableSortingRemoval: false,
    sortDescFirst: false,
    state: { sorting },
    onSortingChange(update) {
      const [next] = functionalUpdate(update, sorting);
      updateFragment({ sort: next && (next.desc ? `-${next.id}` : next.id) });
    },
  });
}

function TableHead({ table }: { table: ReturnType<typeof useItemTable> }) {
  return (
    <thead>
      <tr aria-rowindex={1} style={{ height: HEIGHTS.header }}>
        {table.getFlatHeaders().map((header) => {
          const { column } = header;
          const sorted = column.getIsSorted();
          const title = <FlexRender header={header} />;
          return (
            <th key={header.id} data-column={column.id} aria-sort={sorted ? `${sorted}ending` : undefined}>
              {column.getCanSort() ? (
                <button onClick={column.getToggleSortingHandler()}>
                  {title}
                  {sorted && (sorted === 'asc' ? <ArrowDown /> : <ArrowUp />)}
                </button>
              ) : (
                title
              )}
            </th>
          );
        })}
      </tr>
    </thead>
  );
}
