// What only the tab that holds the input can show.
import { Download } from 'lucide-react';
import { useCallback } from 'react';
import { formatPath } from '../../model/path.ts';
import type { Change, Row } from '../../model/report.ts';
import { CodeCells } from '../diff/diff-row.tsx';
import { layOut } from '../diff/layout.ts';
import { useSession } from '../report/session-context.ts';
import { Callout } from '../ui/callout.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { download } from '../ui/download.ts';
import { Snippet } from '../ui/snippet.tsx';
import { useAsync } from '../ui/use-async.ts';

interface Props {
  row: Row;
  index: number;
  onClose: () => void;
}

export function RevealDialog({ row, change, index, onClose }: Props & { change: Change }) {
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

export function RuleDialog({ row, index, onClose }: Props) {
  const { engine } = useSession();
  const { value: rule, error } = useAsync(useCallback(() => engine.draftRule(row.id, index), [engine, row, index]));

  return (
    <Dialog title="A team rule for this change" onClose={onClose}>
      <p className="prose">
        Edit this draft and keep it beside your configuration. Drop the file on a report, or pass it to{' '}
        <code>plansift check --rules</code>. A rule can't fold away a delete, a replacement or an alert.
      </p>
      {error && <Callout tone="danger">{error}</Callout>}
      {rule && (
        <>
          <Snippet code={rule} />
          <p>
            <button className="button" onClick={() => download('plansift-rules.yaml', rule)}>
              <Download />
              Save as plansift-rules.yaml
            </button>
          </p>
        </>
      )}
    </Dialog>
  );
}
