import { useRef } from 'react';
import type { Row } from '../../model/report.ts';
import { useSession } from '../state/session-context.ts';
import { useShortcuts } from '../ui/use-shortcuts.ts';

export function NoteField({ row }: { row: Row }) {
  const { review } = useSession();
  const marks = review.use();
  const field = useRef<HTMLTextAreaElement>(null);
  useShortcuts({ c: () => field.current?.focus() });

  return (
    <label className="stack">
      <strong className="section-title">Note</strong>
      <textarea
        ref={field}
        className="field"
        rows={2}
        placeholder="For whoever opens your link"
        value={marks[row.id]?.note ?? ''}
        onChange={({ target }) =>
          review.set({ ...marks, [row.id]: { ...marks[row.id], note: target.value || undefined } })
        }
        onKeyDown={({ key, currentTarget }) => key === 'Escape' && currentTarget.blur()}
      />
    </label>
  );
}
