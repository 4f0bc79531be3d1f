import { Download } from 'lucide-react';
import { useCallback } from 'react';
import type { Row } from '../../model/report.ts';
import { useSession } from '../state/session-context.ts';
import { Callout } from '../ui/callout.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { download } from '../ui/download.ts';
import { Snippet } from '../ui/snippet.tsx';
import { useAsync } from '../ui/use-async.ts';

interface Props {
  row: Row;
  /** Of the change, in the row's detail. */
  index: number;
  onClose: () => void;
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
