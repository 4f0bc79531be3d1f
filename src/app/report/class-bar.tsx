import { useMemo } from 'react';
import { CLASS_LABELS, CLASSES } from '../../model/classes.ts';
import type { Row } from '../../model/report.ts';
import { fragment, updateFragment } from '../state/fragment.ts';
import { useSession } from '../state/session-context.ts';
import { chosenValues, countValues, toggled } from '../table/filters.ts';
import { CLASS_ICONS, CLASS_MEANINGS } from '../ui/badges.tsx';

/** As in the headline, reads, outputs and drift aren't counted, unless they are all there is. */
function countedRows(rows: readonly Row[]): readonly Row[] {
  const changes = rows.filter((row) => row.section === 'resources' && row.action !== 'read');
  return changes.length > 0 ? changes : rows;
}

export function ClassBar() {
  const { rows } = useSession().summary;
  const params = fragment.use();
  const chosen = chosenValues(params, 'class');

  const counts = useMemo(() => countValues(countedRows(rows), 'class'), [rows]);
  if (counts.size === 0) return null;

  return (
    <div className="class-bar" role="group" aria-label="Filter by class">
      {CLASSES.map((name) => {
        const Icon = CLASS_ICONS[name];
        const count = counts.get(name) ?? 0;
        return (
          <button
            key={name}
            data-tone={count > 0 ? name : 'plain'}
            style={{ flexGrow: count }}
            title={CLASS_MEANINGS[name]}
            disabled={count === 0}
            aria-pressed={chosen.includes(name)}
            onClick={() => updateFragment({ ...toggled(params, 'class', name), row: undefined })}
          >
            <Icon />
            <strong>{count.toLocaleString('en')}</strong> {CLASS_LABELS[name].toLowerCase()}
          </button>
        );
      })}
    </div>
  );
}
