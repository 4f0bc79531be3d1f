import { CircleCheck, CircleDashed, SearchX } from 'lucide-react';
import { updateFragment } from '../state/fragment.ts';
import { NO_FILTERS } from '../table/filters.ts';
import { useSession } from './session-context.ts';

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

export function NoMatches() {
  return (
    <div className="empty-state" data-tone="plain">
      <SearchX />
      <h2>No change matches</h2>
      <p className="muted">Search looks at addresses, and at the attributes and values that change.</p>
      <button className="button" onClick={() => updateFragment(NO_FILTERS)}>
        Show all changes
      </button>
    </div>
  );
}
