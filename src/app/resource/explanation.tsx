import { Flag } from 'lucide-react';
import { useMemo, useState } from 'react';
import { CLASSES } from '../../model/classes.ts';
import { plural } from '../../model/counts.ts';
import type { Change, Detail, Row } from '../../model/report.ts';
import { findings } from '../../render/findings.ts';
import { useSession } from '../state/session-context.ts';
import { download } from '../ui/download.ts';
import { toast } from '../ui/toast.tsx';
import { FindingCard } from './finding-card.tsx';
import { IssueCard } from './issue-card.tsx';
import { Remedies } from './remedies.tsx';
import './explanation.css';

const PAGE = 20;

export function Explanation({ row, detail, current }: { row: Row; detail: Detail; current?: number }) {
  const { changes } = detail;
  const [most, setMost] = useState(PAGE);
  const all = useMemo(() => findings(changes.filter(needsExplaining).toSorted(worstFirst)), [changes]);
  const incidental = changes.filter((change) => change.incidental).length;
  const currentChange = current === undefined ? undefined : changes[current];
  const isCurrent = (finding: readonly unknown[]) => finding.includes(currentChange);

  return (
    <section className="explanation stack" aria-label="Explanation" tabIndex={-1}>
      <div className="explanation-title row">
        {all.length + detail.issues.length > 0 && <h3 className="section-title fill">Why</h3>}
        <WrongVerdict row={row} />
      </div>
      {all.map(
        (finding, index) =>
          (index < most || isCurrent(finding)) && (
            <FindingCard key={index} row={row} finding={finding} changes={changes} isCurrent={isCurrent(finding)} />
          ),
      )}
      {all.length > most && (
        <button className="link" onClick={() => setMost(most + 5 * PAGE)}>
          Show more ({all.length - most} left)
        </button>
      )}
      {detail.issues.map((issue) => (
        <IssueCard key={issue.id} issue={issue} />
      ))}
      {incidental > 0 && (
        <p className="muted">
          Left out of the verdict: {plural(incidental, 'incidental change')}, such as a value that is only computed
          anew.
        </p>
      )}
      {changes.length === 0 && <p className="muted">No attribute changes.</p>}
      <Remedies remedies={detail.remedies} heading="h3" />
    </section>
  );
}

/** That a whole resource is created or destroyed has been said above the diff. */
function needsExplaining({ incidental, path, basis, issues, masked }: Change): boolean {
  return !incidental && (path.length > 0 || basis.kind !== 'plan' || issues.length > 0 || masked === true);
}

function worstFirst(a: Change, b: Change): number {
  return (
    Number(b.forcesReplacement ?? false) - Number(a.forcesReplacement ?? false) ||
    CLASSES.indexOf(a.class) - CLASSES.indexOf(b.class)
  );
}

function WrongVerdict({ row }: { row: Row }) {
  const { engine, inputs } = useSession();
  async function save() {
    download('plansift-case.json', await engine.bugCase(row.id));
    toast('Saved this resource, masked, to attach to a bug report. Read it before you send it.');
  }
  return (
    inputs && (
      <button className="minor-action" onClick={() => void save()}>
        <Flag />
        This verdict is wrong
      </button>
    )
  );
}
