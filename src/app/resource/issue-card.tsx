import { CircleDot } from 'lucide-react';
import type { Change, IssueLink } from '../../model/report.ts';
import { issueHref } from '../state/fragment.ts';
import { ExternalLink } from '../ui/external-link.tsx';
import { Prose } from '../ui/prose.tsx';

/** `said` is the change whose words stand above the card, and aren't repeated in it. */
export function IssueCard({ issue, said }: { issue: IssueLink; said?: Change }) {
  return (
    <div className="issue-card">
      <CircleDot />
      <div className="fill">
        {said?.basis.kind === 'team' && said.basis.id === issue.id ? (
          <Prose text={`Team rule: ${issue.title}`} />
        ) : (
          <a className="link" href={issueHref(issue.id)}>
            Known issue: <Prose text={issue.title} />
          </a>
        )}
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
