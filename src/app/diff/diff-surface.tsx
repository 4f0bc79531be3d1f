import { type Ref, useImperativeHandle, useRef, useState } from 'react';
import type { Change } from '../../model/report.ts';
import type { Fold } from '../../render/fold.ts';
import { monacoDiff } from '../state/preload.ts';
import { useSize } from '../ui/use-size.ts';
import { AnnotationBand, CodeCells, FoldBand } from './diff-row.tsx';
import { BAND_HEIGHT, type DiffRow, LINE_HEIGHT } from './layout.ts';

/** Without the editor nothing is virtualised, so rows are added a page at a time. */
const PLAIN_PAGE = 150;
const OVERSCAN_PX = 200;

export interface SurfaceHandle {
  scrollToRow: (index: number) => void;
}

interface Props {
  ref: Ref<SurfaceHandle>;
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
export function DiffSurface({ ref, rows, columns, changes, current, onUnfold, onExplain }: Props) {
  const MonacoDiff = monacoDiff.use()?.MonacoDiff;
  const scroller = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(scroller);
  const [scrollTop, setScrollTop] = useState(0);
  const [tops, setTops] = useState<number[]>([0]);
  const [plainRows, setPlainRows] = useState(PLAIN_PAGE);

  useImperativeHandle(ref, () => ({
    scrollToRow(index) {
      const plainRow = scroller.current?.querySelectorAll<HTMLElement>('.diff-row')[index];
      const top = MonacoDiff ? tops[index] : plainRow?.offsetTop;
      scroller.current?.scrollTo({ top: (top ?? 0) - 3 * LINE_HEIGHT });
    },
  }));

  function draw(row: DiffRow, index: number, style?: { top: number; height: number }) {
    const change = row.kind === 'fold' || row.change === undefined ? undefined : changes[row.change];
    const isCurrent = change !== undefined && row.kind !== 'fold' && row.change === current;
    return (
      <div
        key={index}
        className="diff-row"
        data-kind={row.kind}
        data-current={isCurrent}
        style={style ?? (row.kind === 'code' ? undefined : { height: BAND_HEIGHT })}
      >
        {row.kind === 'code' && <CodeCells row={row} change={change} withText={!MonacoDiff} />}
        {row.kind === 'fold' && <FoldBand fold={row} onOpen={() => onUnfold(row)} />}
        {row.kind === 'annotation' && change && (
          <AnnotationBand change={change} onExplain={() => onExplain(row.change)} />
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
          <div className="diff-viewport" style={{ height: Math.min(height, tops.at(-1) ?? 0) }}>
            {rows.map(drawVisible)}
            <MonacoDiff
              key={columns.length}
              {...{ rows, columns, width, height, scrollTop }}
              onAligned={setTops}
              onScroll={(top) => scroller.current?.scrollTo({ top })}
            />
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
