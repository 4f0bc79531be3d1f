import { Eye, Lightbulb, PenLine, Scale } from 'lucide-react';
import { useState } from 'react';
import { formatPath } from '../../model/path.ts';
import type { Change, Detail, RelatedFix, Row } from '../../model/report.ts';
import { allIssues, allRemedies, type LikeChanges } from '../../render/findings.ts';
import { printable } from '../../render/prose.ts';
import { useSession } from '../state/session-context.ts';
import { ClassBadge } from '../ui/badges.tsx';
import { ExternalLink } from '../ui/external-link.tsx';
import { Prose } from '../ui/prose.tsx';
import { IssueCard } from './issue-card.tsx';
import { Remedies } from './remedies.tsx';
import { RevealDialog } from './reveal-dialog.tsx';
import { RuleDialog } from './rule-dialog.tsx';

const MOST_PATHS = 4;

const BASES: Record<Change['basis']['kind'], string> = {
  plan: 'As the input shows it',
  rule: 'By rule',
  fact: "By the provider's schema",
  issue: 'By a known issue',
  team: "By your team's rule",
};

const FIX_KINDS: Record<RelatedFix['kind'], string> = {
  'permanent-diff': 'permanent diff',
  'forced-replacement': 'forced replacement',
  'update-ignored': 'ignored update',
};

interface Props {
  row: Row;
  finding: LikeChanges;
  changes: readonly Change[];
  isCurrent: boolean;
}

/** One explanation, with all the changes that it covers. */
export function FindingCard({ row, finding, changes, isCurrent }: Props) {
  const [change] = finding;
  const { inputs } = useSession();
  const [most, setMost] = useState(MOST_PATHS);
  const [drafting, setDrafting] = useState(false);
  const listed = finding.slice(0, most);

  return (
    <article className="finding stack" aria-current={isCurrent} tabIndex={-1}>
      <div className="finding-title">
        <h4>
          <Prose
            text={finding.every(({ title }) => title === change.title) ? change.title : `${finding.length} changes`}
          />
        </h4>
        <ClassBadge of={change.class} />
      </div>
      <ul>
        {listed.map((each, index) => (
          <ChangeLine key={index} row={row} change={each} index={changes.indexOf(each)} />
        ))}
      </ul>
      {finding.length > most && (
        <button className="link" onClick={() => setMost(most + 100)}>
          and {finding.length - most} more
        </button>
      )}
      <Prose text={change.explanation} />
      {change.assumption && (
        <p className="caveat">
          <Scale />
          <span>
            <strong>Assumption:</strong> <Prose text={change.assumption} />
          </span>
        </p>
      )}
      {change.hint && (
        <p className="caveat">
          <Lightbulb />
          <Prose text={change.hint} />
        </p>
      )}
      {allIssues(detailOf(finding)).map((issue) => (
        <IssueCard key={issue.url} issue={issue} said={change} />
      ))}
      <RelatedFixes fixes={change.relatedFixes} />
      {/* Apart from its change, "apply once" for some noise would read as advice on the whole resource. */}
      <Remedies remedies={allRemedies(detailOf(listed))} heading="h5" />
      <div className="finding-footer row wraps">
        <span className="fill" data-basis={change.basis.kind}>
          {BASES[change.basis.kind]}
          {change.basis.id && change.basis.kind !== 'issue' && <code> {change.basis.id}</code>}
        </span>
        {change.trackerSearch && <ExternalLink url={change.trackerSearch}>Search the provider's issues</ExternalLink>}
        {inputs && change.path.length > 0 && (
          <button className="minor-action" onClick={() => setDrafting(true)}>
            <PenLine />
            Make a rule from this
          </button>
        )}
      </div>
      {drafting && <RuleDialog row={row} index={changes.indexOf(change)} onClose={() => setDrafting(false)} />}
    </article>
  );
}

function detailOf(changes: Change[]): Detail {
  return { changes, issues: [], notes: [], alerts: [], remedies: [] };
}

function ChangeLine({ row, change, index }: { row: Row; change: Change; index: number }) {
  const { inputs } = useSession();
  const [revealing, setRevealing] = useState(false);
  const path = printable(formatPath(change.path));
  return (
    <li className="change-line">
      {path && <code>{path} </code>}
      <span className="muted">{printable(change.gist)}</span>{' '}
      {inputs && change.masked && (
        <button className="minor-action" onClick={() => setRevealing(true)}>
          <Eye />
          Reveal
        </button>
      )}
      {revealing && <RevealDialog {...{ row, change, index }} onClose={() => setRevealing(false)} />}
    </li>
  );
}

function RelatedFixes({ fixes }: { fixes: readonly RelatedFix[] }) {
  if (fixes.length === 0) return null;
  return (
    <p className="related-fixes muted">
      Related fixes:
      {fixes.map(({ kind, version, url }) => (
        <ExternalLink key={kind + version + url} url={url}>
          {FIX_KINDS[kind]} in {version}
        </ExternalLink>
      ))}
    </p>
  );
}
