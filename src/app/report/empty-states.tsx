import { CircleCheck, CircleDashed, SearchX } from 'lucide-react';
import { fragment, updateFragment } from '../state/fragment.ts';
import { useSession } from '../state/session-context.ts';
import { NO_FILTERS } from '../table/filters.ts';

export function NoChanges() {
  const { complete } = useSession().summary;
  return (
    <div className="empty-state" data-tone={complete ? 'empty' : 'incomplete'}>
      {complete ? <CircleCheck /> : <CircleDashed />}
      <h2>{complete ? 'There is nothing to review' : 'No change could be read'}</h2>
      <p className="muted">
        {complete
          ? 'No resource or output differs.'
          : "The input is incomplete, so this doesn't mean that nothing changes."}
      </p>
      <a className="button" href="#page=start">
        Open another plan
      </a>
    </div>
  );
}

const NO_MATCHES = {
  q: ['No change matches', 'Search looks at addresses, and at the attributes and values that change.'],
  unreviewed: ['Nothing here is left to review', 'Every change that passes the filters is ticked.'],
  differing: ['Nothing here differs', 'Every change that passes the filters was in the previous plan too.'],
};

export function NoMatches() {
  const params = fragment.use();
  const [title, reason] = Object.entries(NO_MATCHES).find(([name]) => params[name])?.[1] ?? [
    'No change matches',
    'No row passes all the filters.',
  ];
  return (
    <div className="empty-state" data-tone="plain">
      <SearchX />
      <h2>{title}</h2>
      <p className="muted">{reason}</p>
      <button className="button" onClick={() => updateFragment(NO_FILTERS)}>
        Show all changes
      </button>
    </div>
  );
}
