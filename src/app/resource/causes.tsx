import { CornerLeftUp } from 'lucide-react';
import { useMemo } from 'react';
import { plural } from '../../model/counts.ts';
import type { Row } from '../../model/report.ts';
import type { Group } from '../../render/outline.ts';
import { updateFragment } from '../state/fragment.ts';
import { useSession } from '../state/session-context.ts';
import { type Chain, follow, indexConsequences } from '../table/chains.ts';
import { NO_FILTERS } from '../table/filters.ts';
import { ActionLabel } from '../ui/action-label.tsx';
import { Address } from '../ui/address.tsx';
import { RowClassBadge } from '../ui/badges.tsx';
import './causes.css';

const MOST_ROOTS = 3;
const MOST_CONSEQUENCES = 24;
const MOST_UNFOLDED = 4;

/** The way back from a consequence to the changes that start it. */
export function Roots({ row }: { row: Row }) {
  const { rows } = useSession().summary;
  const [start, ...causes] = useMemo(() => follow(rows, row, (from) => from.causes), [rows, row]);
  const roots = causes.filter((cause) => !cause.row.causes?.length);
  const between = start?.consequences.find((cause) => !roots.includes(cause));
  if (roots.length === 0) return null;

  return (
    <div className="roots" role="group" aria-label="Causes">
      <CornerLeftUp className="muted" />
      <div className="fill">
        {roots.slice(0, MOST_ROOTS).map((root) => (
          <p key={root.row.id}>
            {root.certain ? 'Follows from' : 'Probably follows from'} <RowLink row={root.row} />{' '}
            <RowClassBadge row={root.row} />
          </p>
        ))}
        {roots.length > MOST_ROOTS && <p className="muted">and {plural(roots.length - MOST_ROOTS, 'other change')}</p>}
        {between && (
          <p className="muted">
            by way of <RowLink row={between.row} />
          </p>
        )}
      </div>
    </div>
  );
}

/** The tree of what follows from a change, or from any of a group. */
export function Consequences({ group }: { group: Group }) {
  const { rows } = useSession().summary;
  const consequences = useMemo(() => indexConsequences(rows), [rows]);
  const [start, ...reached] = useMemo(
    () =>
      follow(rows, group[0], (from) =>
        (from === group[0] ? group : [from]).flatMap(({ id }) => consequences.get(id) ?? []),
      ),
    [rows, group, consequences],
  );
  if (!start || reached.length === 0) return null;

  return (
    <details className="chain" aria-label="Consequences" open={reached.length <= MOST_UNFOLDED}>
      <summary>
        This {reached.every((chain) => chain.certain) ? 'leads' : 'probably leads'} to {describe(reached)}
      </summary>
      <Branches of={start} shown={new Set(reached.slice(0, MOST_CONSEQUENCES))} />
      {reached.length > MOST_CONSEQUENCES && (
        <button className="link" onClick={() => updateFragment({ ...NO_FILTERS, by: 'cause' })}>
          List the other {reached.length - MOST_CONSEQUENCES} by cause
        </button>
      )}
    </details>
  );
}

function Branches({ of, shown }: { of: Chain; shown: ReadonlySet<Chain> }) {
  const branches = of.consequences.filter((chain) => shown.has(chain));
  if (branches.length === 0) return null;
  return (
    <ul>
      {branches.map((chain) => (
        <li key={chain.row.id}>
          <div className="chain-node">
            <RowLink row={chain.row} /> <ActionLabel row={chain.row} />
            {!chain.certain && <em className="muted"> probably</em>}
          </div>
          <Branches of={chain} shown={shown} />
        </li>
      ))}
    </ul>
  );
}

function RowLink({ row }: { row: Row }) {
  return (
    <button
      className="link row-link"
      onClick={() => updateFragment({ ...NO_FILTERS, row: String(row.id), alone: '1' })}
    >
      <Address row={row} wraps />
    </button>
  );
}

function describe(reached: readonly Chain[]): string {
  const nounOf = ({ row }: Chain) => {
    if (row.section === 'outputs') return 'output';
    if (row.action === 'read') return 'deferred read';
    return row.action === 'replace' ? 'replacement' : 'other change';
  };
  const nouns = reached.map(nounOf);
  const counts = [...new Set(nouns)].map((noun) => plural(nouns.filter((other) => other === noun).length, noun));
  return new Intl.ListFormat('en').format(counts);
}
