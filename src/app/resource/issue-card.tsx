import { CircleDot } from 'lucide-react';
import type { Change, IssueLink } from '../../model/report.ts';
import { formatFragment } from '../state/fragment.ts';
import { ExternalLink } from '../ui/external-link.tsx';
import { Prose } from '../ui/prose.tsx';

/** `said` is the change whose words stand above the card, and aren't repeated in it. */
export function IssueCard({ issue, said }: { issue: IssueLink; said?: Change }) {
  return (
    <div className="issue-card">
      <CircleDot />
      <div className="fill">
        <a className="link" href={`#${formatFragment({ page: 'issues', issue: issue.id })}`}>
          Known issue: <Prose text={issue.title} />
        </a>
        {!said?.explanation.includes(issue.explanation) && (
          <p>
            <Prose text={issue.explanation} />
          </p>
        )}
        <p>
          {issue.versions && `${issue.versions} `}
          <ExternalLink url={issue.url} />
        </p>
      </div>
    </div>
  );
}
