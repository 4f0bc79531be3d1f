import { useRef } from 'react';
import type { Group } from '../../render/outline.ts';
import { useSession } from '../state/session-context.ts';
import { Address } from '../ui/address.tsx';
import { useShortcuts } from '../ui/use-shortcuts.ts';

/** A group's note is its first row's. The notes on its other rows are listed, so that none is missed. */
export function NoteField({ group: [row, ...others] }: { group: Group }) {
  const { review } = useSession();
  const marks = review.use();
  const field = useRef<HTMLTextAreaElement>(null);
  useShortcuts({ c: () => field.current?.focus() });

  return (
    <div className="stack">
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
      {others
        .filter(({ id }) => marks[id]?.note)
        .map((other) => (
          <p key={other.id} className="prose">
            <Address row={other} wraps />: {marks[other.id]?.note}
          </p>
        ))}
    </div>
  );
}
