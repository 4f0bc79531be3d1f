import type { KnownIssue } from '../../knowledge/known-issue.ts';
import { issueHref } from '../state/fragment.ts';
import { AlertBadge, ClassBadge } from '../ui/badges.tsx';
import { ExternalLink } from '../ui/external-link.tsx';
import { Prose } from '../ui/prose.tsx';
import { attributesOf } from './search-issues.ts';

export function IssueEntry({ issue, whole }: { issue: KnownIssue; whole?: boolean }) {
  const title = <Prose text={issue.title} />;
  return (
    <article className="issue-entry stack" data-whole={Boolean(whole)}>
      <div className="row wraps">
        <h2>
          {whole ? (
            title
          ) : (
            <a className="link" href={issueHref(issue.id)}>
              {title}
            </a>
          )}
        </h2>
        <ClassBadge of={issue.class ?? 'real'} />
        {issue.alerts?.map((alert) => (
          <AlertBadge key={alert} of={alert} />
        ))}
      </div>
      {!whole && (
        <code className="muted truncated">
          {[issue.types.join(', '), attributesOf(issue).join(', ')].filter(Boolean).join(' · ')}
        </code>
      )}
      <p>
        <Prose text={issue.explanation} />
      </p>
      {whole && <Facts issue={issue} />}
    </article>
  );
}

function Facts({ issue }: { issue: KnownIssue }) {
  const asCode = (names: string[]) => names.map((name) => `\`${name}\``).join(' ');
  const facts = {
    'What to do': issue.remedy,
    Assumption: issue.assumption,
    Resources: asCode(issue.types),
    Attributes: asCode(attributesOf(issue)),
    'Introduced in': issue.introduced,
    'Fixed in': issue.fixed ?? 'No version is on record.',
  };
  const urls = [issue.url, ...(issue.alsoReported ?? [])].filter((url) => url !== undefined);

  return (
    <dl>
      {Object.entries(facts).map(
        ([name, text]) =>
          text && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>
                <Prose text={text} />
              </dd>
            </div>
          ),
      )}
      <div>
        <dt>Reported in</dt>
        <dd className="stack">
          {urls.map((url) => (
            <ExternalLink key={url} url={url} />
          ))}
        </dd>
      </div>
    </dl>
  );
}
