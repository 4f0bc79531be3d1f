import { ArrowDown } from 'lucide-react';
import { useLayoutEffect, useRef, useState } from 'react';
import { plural } from '../../model/counts.ts';
import type { Change } from '../../model/report.ts';
import type { Fold } from '../../render/fold.ts';
import { monacoDiff } from '../state/preload.ts';
import { useSize } from '../ui/use-size.ts';
import { AnnotationBand, CodeCells, FoldBand } from './diff-row.tsx';
import { bandHeight, type DiffRow, LINE_HEIGHT } from './layout.ts';

/** Without the editor nothing is virtualised, so rows are added a page at a time. */
const PLAIN_PAGE = 150;
const OVERSCAN_PX = 200;
const NO_ROWS: readonly DiffRow[] = [];

function isChanged(row: DiffRow): boolean {
  return row.kind === 'code' && row.cells.some((cell) => cell?.edit && cell.weight !== 'incidental');
}

interface Props {
  /** The change to bring into view, once for each new object. */
  target: { change?: number };
  rows: readonly DiffRow[];
  columns: readonly string[];
  changes: readonly Change[];
  current?: number;
  onUnfold: (fold: Fold) => void;
  onExplain: (change: number) => void;
}

/**
 * Draws the rows' gutters, backgrounds and bands, with the editors' text over them. Until Monaco has loaded, the rows
 * hold the text themselves.
 */
export function DiffSurface({ target, rows, columns, changes, current, onUnfold, onExplain }: Props) {
  const MonacoDiff = monacoDiff.use()?.MonacoDiff;
  const scroller = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(scroller);
  const [scrollTop, setScrollTop] = useState(0);
  const [{ tops, of: alignedRows }, setAligned] = useState({ tops: [0], of: NO_ROWS });
  const viewHeight = Math.min(height, tops.at(-1) ?? 0);
  const [plainRows, setPlainRows] = useState(PLAIN_PAGE);

  const isLaidOut = !MonacoDiff || alignedRows === rows;
  const reached = useRef<{ target: unknown; by: unknown }>(undefined);

  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box || !isLaidOut || (reached.current?.target === target && reached.current.by === MonacoDiff)) return;
    reached.current = { target, by: MonacoDiff };
    const index =
      target.change === undefined ? 0 : rows.findIndex((row) => row.kind === 'code' && row.change === target.change);
    const top = (MonacoDiff ? tops[index] : box.querySelectorAll<HTMLElement>('.diff-row')[index]?.offsetTop) ?? 0;
    const fitsFromStart = top < box.clientHeight - 3 * LINE_HEIGHT;
    box.scrollTop = fitsFromStart ? 0 : top - box.clientHeight / 3;
  }, [target, rows, isLaidOut, tops, MonacoDiff]);

  // Where scrollbars are hidden, nothing else says that the diff goes on.
  const changedBelow = rows.filter(
    (row, index) => isChanged(row) && (tops[index] ?? 0) + LINE_HEIGHT / 2 > scrollTop + height,
  ).length;

  function draw(row: DiffRow, index: number, style?: { top: number; height: number }) {
    const change = row.kind === 'fold' || row.change === undefined ? undefined : changes[row.change];
    const isCurrent = change !== undefined && row.kind !== 'fold' && row.change === current;
    return (
      <div
        key={index}
        className="diff-row"
        data-kind={row.kind}
        data-current={isCurrent}
        style={style ?? (row.kind === 'code' ? undefined : { height: bandHeight(row) })}
      >
        {row.kind === 'code' && <CodeCells row={row} change={change} withText={!MonacoDiff} />}
        {row.kind === 'fold' && <FoldBand fold={row} onOpen={() => onUnfold(row)} />}
        {row.kind === 'annotation' && change && (
          <AnnotationBand change={change} textLines={row.textLines} onExplain={() => onExplain(row.change)} />
        )}
      </div>
    );
  }

  function drawVisible(row: DiffRow, index: number) {
    const [top, bottom] = [tops[index], tops[index + 1]];
    if (top === undefined || bottom === undefined) return null;
    const isVisible = bottom > scrollTop - OVERSCAN_PX && top < scrollTop + height + OVERSCAN_PX;
    return isVisible ? draw(row, index, { top: top - scrollTop, height: bottom - top }) : null;
  }

  return (
    <div
      ref={scroller}
      className="diff-surface"
      role="group"
      aria-label="Lines"
      tabIndex={0}
      onScroll={({ currentTarget }) => setScrollTop(currentTarget.scrollTop)}
    >
      {MonacoDiff ? (
        <div style={{ height: tops.at(-1) }}>
          <div className="diff-viewport" style={{ height: viewHeight }}>
            {rows.map(drawVisible)}
            <MonacoDiff
              key={columns.length}
              {...{ rows, columns, width, scrollTop }}
              height={viewHeight}
              onAligned={(next) => setAligned({ tops: next, of: rows })}
              onScroll={(top) => scroller.current?.scrollTo({ top })}
            />
            {changedBelow > 0 && (
              <button
                className="diff-more"
                onClick={() => scroller.current?.scrollBy({ top: height - 2 * LINE_HEIGHT })}
              >
                <ArrowDown />
                {plural(changedBelow, 'changed line')} below
              </button>
            )}
          </div>
        </div>
      ) : (
        <>
          {rows.slice(0, plainRows).map((row, index) => draw(row, index))}
          {rows.length > plainRows && (
            <button className="button quiet" onClick={() => setPlainRows(plainRows * 4)}>
              Show more lines
            </button>
          )}
        </>
      )}
    </div>
  );
}
