import { ResourcePane } from '../resource/resource-pane.tsx';
import { fragment } from '../state/fragment.ts';
import { useSession } from '../state/session-context.ts';
import { ChangeTable } from '../table/change-table.tsx';
import { Toolbar } from '../table/toolbar.tsx';
import { useListing } from '../table/use-listing.ts';
import { useStepping } from '../table/use-stepping.ts';
import { NoChanges, NoMatches } from './empty-states.tsx';
import { ReportBar } from './report-bar.tsx';
import { Split } from './split.tsx';
import { SummaryPanel } from './summary-panel.tsx';
import './report-layout.css';

export function ReportLayout() {
  const session = useSession();
  const { rows } = session.summary;
  const params = fragment.use();
  const listing = useListing(session);
  const stepping = useStepping(session, listing);
  const { selected } = listing;

  return (
    <div className="report-page" data-screen={params.row && selected ? 'resource' : 'table'}>
      <ReportBar listing={listing} />
      <main>
        <SummaryPanel />
        {rows.length === 0 ? (
          <NoChanges />
        ) : (
          <Split>
            <section className="table-pane" aria-label="All changes">
              <Toolbar rows={rows} listing={listing} />
              {selected ? <ChangeTable listing={listing} /> : !listing.searching && <NoMatches />}
            </section>
            {selected && <ResourcePane item={selected} stepping={stepping} />}
          </Split>
        )}
      </main>
    </div>
  );
}
