import { ChevronDown, ChevronUp, Columns2, EyeOff, Rows3, UnfoldVertical } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import type { Change, Line } from '../../model/report.ts';
import { isNegligible, withoutNoise } from '../../render/fold.ts';
import { fragment, updateFragment } from '../state/fragment.ts';
import { createPreference } from '../state/saved.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { useShortcuts } from '../ui/use-shortcuts.ts';
import { useSize } from '../ui/use-size.ts';
import { DiffSurface } from './diff-surface.tsx';
import { layOut, type LayoutOptions } from './layout.ts';
import './diff-view.css';

const NARROWEST_SIDE_BY_SIDE = 620;
const SIDE_BY_SIDE = ['Before', 'After'];
const INLINE = ['Before and after'];
const FOLDED = new Set<number>();

const layoutPreference = createPreference('layout');

interface Props {
  lines: readonly Line[];
  changes: readonly Change[];
  /** The change that was stepped to. */
  current?: number;
  onStep: (change: number) => void;
  onExplain: (change: number) => void;
}

export function DiffView({ lines, changes, current, onStep, onExplain }: Props) {
  const box = useRef<HTMLDivElement>(null);

  const hidesNoise = fragment.use().noise === 'hidden';
  const isOneSided = lines.every((line) => line.before === null) || lines.every((line) => line.after === null);
  const { width } = useSize(box);
  const mustBeInline = isOneSided || (width > 0 && width < NARROWEST_SIDE_BY_SIDE);
  const inline = layoutPreference.use() === 'inline' || mustBeInline;

  const shown = useMemo(() => (hidesNoise ? withoutNoise(lines, changes) : lines), [lines, changes, hidesNoise]);
  // Folds are known by position, so what was opened holds only for these very lines.
  const [opened, setOpened] = useState<{ of: unknown; unfolded: LayoutOptions['unfolded'] }>();
  const unfolded = opened?.of === shown ? opened.unfolded : FOLDED;
  // In steps, so that dragging the divider seldom lays the rows out anew.
  const annotationWidth = 5 * Math.max(9, Math.floor((width - 100) / 29));
  const rows = useMemo(
    () => layOut(shown, changes, { inline, annotationWidth, unfolded }),
    [shown, changes, inline, annotationWidth, unfolded],
  );
  const stops = useMemo(() => stopsOf(shown, changes), [shown, changes]);
  // Opening a fold makes new rows too, and must not scroll.
  const target = useMemo(() => ({ change: current ?? firstThatMatters(shown, changes) }), [current, shown, changes]);

  function step(direction: 1 | -1) {
    const at = stops.findIndex((stop) => stop === current);
    const change = stops.at(at < 0 && direction < 0 ? -1 : (at + direction) % stops.length);
    if (change !== undefined) onStep(change);
  }
  const toggleNoise = () => updateFragment({ noise: hidesNoise ? undefined : 'hidden' }, 'replace');
  const toggleFolds = () => setOpened({ of: shown, unfolded: unfolded === 'all' ? FOLDED : 'all' });
  const toggleLayout = () => layoutPreference.set(inline ? '' : 'inline');
  useShortcuts({ n: () => step(1), p: () => step(-1), w: toggleNoise, e: toggleFolds, i: toggleLayout });

  const position = stops.findIndex((stop) => stop === current) + 1;
  const noise = changes.filter(isNegligible).length;
  return (
    <section ref={box} className="diff-view" aria-label="Diff" data-inline={inline}>
      <div className="diff-toolbar row">
        <IconButton icon={ChevronUp} label="Previous change" disabled={stops.length === 0} onClick={() => step(-1)} />
        <IconButton icon={ChevronDown} label="Next change" disabled={stops.length === 0} onClick={() => step(1)} />
        <span className="muted truncated fill" role="status">
          {position > 0 && `${position} of `}
          {stops.length} {stops.length === 1 ? 'change' : 'changes'}
          {hidesNoise && noise > 0 && `, ${noise} hidden`}
        </span>
        {(noise > 0 || hidesNoise) && (
          <button className="button quiet" aria-pressed={hidesNoise} onClick={toggleNoise}>
            <EyeOff />
            Hide noise
          </button>
        )}
        <IconButton
          icon={UnfoldVertical}
          label="Show unchanged lines"
          aria-pressed={unfolded === 'all'}
          onClick={toggleFolds}
        />
        {!mustBeInline && (
          <IconButton
            icon={inline ? Columns2 : Rows3}
            label={inline ? 'Show side by side' : 'Show inline'}
            onClick={toggleLayout}
          />
        )}
      </div>
      {!inline && (
        <div className="diff-sides" aria-hidden="true">
          <span>Before</span>
          <span>After</span>
        </div>
      )}
      <DiffSurface
        target={target}
        columns={inline ? INLINE : SIDE_BY_SIDE}
        {...{ rows, changes, current, onExplain }}
        onUnfold={({ start }) =>
          unfolded !== 'all' && setOpened({ of: shown, unfolded: new Set([...unfolded, start]) })
        }
      />
    </section>
  );
}

function firstThatMatters(lines: readonly Line[], changes: readonly Change[]): number | undefined {
  return stopsOf(lines, changes).find((index) => changes[index] && !isNegligible(changes[index]));
}

/** The changes to step through, in the order of their lines. */
function stopsOf(lines: readonly Line[], changes: readonly Change[]): number[] {
  const indexes = new Set(lines.map((line) => line.change).filter((index) => index !== undefined));
  return [...indexes].filter((index) => !changes[index]?.incidental);
}
