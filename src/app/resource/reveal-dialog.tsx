import { useCallback } from 'react';
import { formatPath } from '../../model/path.ts';
import type { Change, Row } from '../../model/report.ts';
import { CodeCells } from '../diff/diff-row.tsx';
import { layOut } from '../diff/layout.ts';
import { useSession } from '../state/session-context.ts';
import { Callout } from '../ui/callout.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { useAsync } from '../ui/use-async.ts';

interface Props {
  row: Row;
  change: Change;
  /** Of the change, in the row's detail. */
  index: number;
  onClose: () => void;
}

/** One masked change in clear, which only the tab that holds the input can show. */
export function RevealDialog({ row, change, index, onClose }: Props) {
  const { engine } = useSession();
  const { value: lines = [], error } = useAsync(useCallback(() => engine.reveal(row.id, index), [engine, row, index]));
  const ownLines = lines.map((line) => ({ ...line, change: line.change === undefined ? undefined : 0 }));
  const rows = layOut(ownLines, [change], { inline: true, annotationWidth: Infinity, unfolded: 'all' }).filter(
    (each) => each.kind === 'code',
  );

  return (
    <Dialog title={`${formatPath(change.path) || row.address}, unmasked`} onClose={onClose}>
      <Callout tone="warning">
        {error ?? 'This is shown here only. It is never part of a link, an export or a reload.'}
      </Callout>
      <div className="diff-view">
        {rows.map((each, at) => (
          <div key={at} className="diff-row">
            <CodeCells row={each} change={each.change === undefined ? undefined : change} withText />
          </div>
        ))}
      </div>
    </Dialog>
  );
}
