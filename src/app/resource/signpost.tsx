import { ArrowDown, CircleDot } from 'lucide-react';
import type { Detail, Row } from '../../model/report.ts';
import { allIssues, allRemedies } from '../../render/findings.ts';
import { ExternalLink } from '../ui/external-link.tsx';

/** The thread behind the verdict and the way to the remedy, which the diff would otherwise push out of sight. */
export function Signpost({ row, detail, onFollow }: { row: Row; detail: Detail; onFollow: () => void }) {
  // A thread about some noise beside a real change would seem to excuse the real one.
  const decisive = {
    ...detail,
    changes: detail.changes.filter((change) => !change.incidental && change.class === row.verdict),
  };
  const [issue] = allIssues(decisive).filter(({ url }) => url);
  if (!issue && detail.remedies.length === 0) return null;

  return (
    <div className="signpost row">
      {issue && (
        <>
          <CircleDot />
          <ExternalLink url={issue.url} />
          {issue.versions && <span className="muted truncated fill wide-only">{issue.versions}</span>}
        </>
      )}
      <button className="link row" onClick={onFollow}>
        {allRemedies(decisive).length > 0 ? 'Why, and what to do' : 'Why'}
        <ArrowDown />
      </button>
    </div>
  );
}
