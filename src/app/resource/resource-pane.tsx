import { useCallback, useLayoutEffect, useRef, useState } from 'react';
import type { Detail, Line, Row } from '../../model/report.ts';
import type { Group } from '../../render/outline.ts';
import { DiffView } from '../diff/diff-view.tsx';
import { useSession } from '../state/session-context.ts';
import type { Item } from '../table/entries.ts';
import type { Stepping } from '../table/use-stepping.ts';
import { Callout } from '../ui/callout.tsx';
import { useAsync } from '../ui/use-async.ts';
import { useShortcuts } from '../ui/use-shortcuts.ts';
import { Explanation } from './explanation.tsx';
import { NoteField } from './note-field.tsx';
import { Outcome } from './outcome.tsx';
import { ResourceHeader } from './resource-header.tsx';
import { Signpost } from './signpost.tsx';
import './resource-pane.css';

export function ResourcePane({ item, stepping }: { item: Item; stepping: Stepping }) {
  const { engine } = useSession();
  const [row] = item.rows;
  const { value, error, pending } = useAsync(
    useCallback(async () => ({ row, ...(await engine.resource(row.id)) }), [engine, row]),
  );

  return (
    <section className="resource-pane" aria-label="Selected change" aria-busy={pending}>
      <ResourceHeader item={item} stepping={stepping} />
      {error && (
        <div className="resource-body">
          <Callout tone="danger" role="alert">
            This resource can't be shown: {error}
          </Callout>
        </div>
      )}
      {value && <ResourceBody {...value} group={item.rows} stale={pending} />}
    </section>
  );
}

interface BodyProps {
  /** What is selected, which may be ahead of the row that has loaded. */
  group: Group;
  row: Row;
  detail: Detail;
  lines: Line[];
  /** Another row has been selected, and is on its way. */
  stale: boolean;
}

export function ResourceBody({ group, row, detail, lines, stale }: BodyProps) {
  const body = useRef<HTMLDivElement>(null);
  const [stepped, setStepped] = useState<{ of: Detail; change: number }>();
  const current = stepped?.of === detail ? stepped.change : undefined;
  useLayoutEffect(() => {
    body.current?.scrollTo({ top: 0 });
  }, [detail]);

  const onStep = (change: number) => setStepped({ of: detail, change });
  function onExplain(change: number) {
    onStep(change);
    requestAnimationFrame(() => body.current?.querySelector<HTMLElement>('.finding[aria-current=true]')?.focus());
  }

  function goToExplanation() {
    const explanation = body.current?.querySelector<HTMLElement>('.explanation');
    explanation?.scrollIntoView();
    explanation?.focus();
  }
  useShortcuts({ d: goToExplanation });

  return (
    <div ref={body} className="resource-body" data-stale={stale}>
      <div className="stack">
        <Outcome group={group[0] === row ? group : [row]} detail={detail} />
        <Signpost row={row} detail={detail} onFollow={goToExplanation} />
        {lines.length > 0 && <DiffView lines={lines} changes={detail.changes} {...{ current, onStep, onExplain }} />}
      </div>
      <div className="stack">
        <Explanation key={row.id} row={row} detail={detail} current={current} />
        <NoteField group={group} />
      </div>
    </div>
  );
}
