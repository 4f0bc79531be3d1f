import { useDeferredValue, useMemo, useState } from 'react';
import type { KnownIssue } from '../../knowledge/known-issue.ts';
import { loadCatalogue } from '../../knowledge/load.ts';
import { ALERT_LABELS, CLASS_LABELS } from '../../model/classes.ts';
import { plural } from '../../model/counts.ts';
import { knowledgeAt } from '../engine/knowledge-source.ts';
import { TopBar } from '../shell/top-bar.tsx';
import { APP_URL } from '../state/app-url.ts';
import { fragment, updateFragment } from '../state/fragment.ts';
import { Callout } from '../ui/callout.tsx';
import { SearchField } from '../ui/search-field.tsx';
import { useAsync } from '../ui/use-async.ts';
import { IssueEntry } from './issue-entry.tsx';
import { providersOf, searchIssues } from './search-issues.ts';
import './issues-page.css';

const PAGE = 40;

const load = () => loadCatalogue(knowledgeAt(APP_URL));

export function IssuesPage() {
  const { issue: id } = fragment.use();
  const { value: issues, error } = useAsync(load);
  const issue = issues?.find((each) => each.id === id);

  return (
    <>
      <title>{`${issue?.title ?? 'Known issues'} · plansift`}</title>
      <TopBar />
      <main className="page issues-page stack" aria-busy={!issues && !error}>
        <div>
          <h1>Known issues</h1>
          <p className="muted">
            Provider behaviour that makes a plan say more, or less, than will happen. plansift checks every change
            against these.
          </p>
        </div>
        {error && (
          <Callout tone="danger" role="alert">
            {error}
          </Callout>
        )}
        {issues && id && !issue && <Callout tone="warning">This plansift has no entry with the id "{id}".</Callout>}
        {issue && (
          <>
            <IssueEntry issue={issue} whole />
            <a className="link" href="#page=issues">
              All {plural(issues?.length ?? 0, 'known issue')}
            </a>
          </>
        )}
        {issues && !issue && <IssueList issues={issues} />}
      </main>
    </>
  );
}

function IssueList({ issues }: { issues: readonly KnownIssue[] }) {
  const params = fragment.use();
  const criteria = useDeferredValue(params);
  const found = useMemo(() => searchIssues(issues, criteria), [issues, criteria]);
  const providers = useMemo(
    () => [...new Set(issues.flatMap(providersOf))].sort().map((name) => [name, name] as const),
    [issues],
  );
  const [most, setMost] = useState(PAGE);

  return (
    <>
      <div className="issues-filters row wraps">
        <SearchField
          label="Search by resource type, attribute or symptom"
          value={params.q ?? ''}
          onChange={(q) => updateFragment({ q }, 'replace')}
        />
        <Choice name="provider" all="All providers" options={providers} />
        <Choice name="kind" all="All kinds" options={Object.entries({ ...ALERT_LABELS, ...CLASS_LABELS })} />
      </div>
      <p className="muted" role="status">
        {found.length === 0
          ? 'No known issue matches. Try the resource type alone.'
          : plural(found.length, 'known issue')}
      </p>
      <div className="issues-list">
        {found.slice(0, most).map((issue) => (
          <IssueEntry key={issue.id} issue={issue} />
        ))}
      </div>
      {found.length > most && (
        <button className="button" onClick={() => setMost(most + 5 * PAGE)}>
          Show more
        </button>
      )}
    </>
  );
}

function Choice({ name, all, options }: { name: string; all: string; options: (readonly [string, string])[] }) {
  return (
    <select
      className="field"
      aria-label={name}
      value={fragment.use()[name] ?? ''}
      onChange={({ target }) => updateFragment({ [name]: target.value })}
    >
      <option value="">{all}</option>
      {options.map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}
