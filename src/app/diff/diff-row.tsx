import { CornerDownRight, UnfoldVertical } from 'lucide-react';
import type { ReactNode } from 'react';
import { CLASS_LABELS, type ChangeClass } from '../../model/classes.ts';
import { plural } from '../../model/counts.ts';
import type { Change } from '../../model/report.ts';
import { CLASS_ICONS } from '../ui/badges.tsx';
import { Prose } from '../ui/prose.tsx';
import { annotationTags, type Cell, cellClass, type CodeRow, type FoldRow } from './layout.ts';
import './diff-row.css';

const GUTTER_WORDS: Record<ChangeClass, string> = {
  replacement: 'Replace',
  real: 'Real',
  'server-default': 'Default',
  cosmetic: 'Cosmetic',
};

interface CodeProps {
  row: CodeRow;
  change?: Change;
  /** Under the editors, only the gutter and the backgrounds are drawn. */
  withText: boolean;
}

export function CodeCells({ row, change, withText }: CodeProps) {
  return (
    <>
      <Gutter change={change} />
      {row.cells.map((cell, column) => (
        <div key={column} className={`diff-cell ${cell ? cellClass(cell) : 'diff-absent'}`}>
          {cell && withText && markedText(cell)}
        </div>
      ))}
    </>
  );
}

function Gutter({ change }: { change?: Change }) {
  if (!change || change.incidental) return <div className="diff-gutter muted">{change && <span>Incidental</span>}</div>;
  const Icon = CLASS_ICONS[change.class];
  return (
    <div className="diff-gutter" data-tone={change.class}>
      <Icon />
      <span>{GUTTER_WORDS[change.class]}</span>
    </div>
  );
}

function markedText(cell: Cell): ReactNode[] {
  const parts = cell.marks.flatMap(([start, end], index) => [
    cell.text.slice(cell.marks[index - 1]?.[1] ?? 0, start),
    <span key={start} className={`diff-word ${cellClass(cell)}`}>
      {cell.text.slice(start, end)}
    </span>,
  ]);
  return [...parts, cell.text.slice(cell.marks.at(-1)?.[1] ?? 0)];
}

export function FoldBand({ fold, onOpen }: { fold: FoldRow; onOpen: () => void }) {
  const unchanged = fold.end - fold.start - fold.incidental;
  const counts = [
    unchanged && plural(unchanged, 'unchanged line'),
    fold.incidental && plural(fold.incidental, 'incidental line'),
  ];
  return (
    <button className="diff-band diff-fold" onClick={onOpen}>
      <span className="diff-band-icon">
        <UnfoldVertical />
      </span>
      {counts.filter(Boolean).join(', ')}
    </button>
  );
}

interface AnnotationProps {
  change: Change;
  textLines: number;
  onExplain: () => void;
}

export function AnnotationBand({ change, textLines, onExplain }: AnnotationProps) {
  return (
    <button className="diff-band diff-annotation" data-tone={change.class} onClick={onExplain}>
      <span className="diff-band-icon">
        <CornerDownRight />
      </span>
      <span className="diff-annotation-text" style={{ WebkitLineClamp: textLines }}>
        <span>
          <span className="narrow-only">{CLASS_LABELS[change.class]}: </span>
          <strong>
            <Prose text={change.title} />
          </strong>
          {annotationTags(change).map((tag) => ` · ${tag}`)}
        </span>{' '}
        <Prose text={change.explanation} />
      </span>
    </button>
  );
}
