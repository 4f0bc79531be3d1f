import { useEffect } from 'react';
import { isLink } from '../../share/address.ts';
import { ResourcePane } from '../resource/resource-pane.tsx';
import { DropTarget } from '../shell/drop-target.tsx';
import { fragment } from '../state/fragment.ts';
import { openText, pasted } from '../state/open-input.ts';
import { addFiles } from '../state/reopen.ts';
import { SessionContext } from '../state/session-context.ts';
import type { Session } from '../state/session.ts';
import { saveReport, saveWork } from '../state/tab-storage.ts';
import { ChangeTable } from '../table/change-table.tsx';
import { Toolbar } from '../table/toolbar.tsx';
import { useListing } from '../table/use-listing.ts';
import { useStepping } from '../table/use-stepping.ts';
import { isTyping } from '../ui/use-shortcuts.ts';
import { useWindowEvent } from '../ui/use-window-event.ts';
import { NoChanges, NoMatches } from './empty-states.tsx';
import { ReportBar } from './report-bar.tsx';
import { Split } from './split.tsx';
import { SummaryPanel } from './summary-panel.tsx';
import './report-page.css';

export function ReportPage({ session }: { session: Session }) {
  const { rows, headline } = session.summary;
  const params = fragment.use();
  const listing = useListing(session);
  const stepping = useStepping(session, listing);
  const { selected } = listing;
  useKeptForReload(session);

  useWindowEvent('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain');
    if (!text?.trim() || isTyping(event.target)) return;
    void (isLink(text) ? openText(text) : addFiles(session, [pasted(text)]));
  });

  return (
    <SessionContext value={session}>
      <title>{`${headline.verdict} · plansift`}</title>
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
      <DropTarget
        hint="Drop a second plan to compare, or a lock file or team rules to add"
        onFiles={(files) => void addFiles(session, files)}
      />
    </SessionContext>
  );
}

/** The copy is the worker's longest job, and would compete with the first paint. */
const AFTER_FIRST_PAINT_MS = 150;

function useKeptForReload({ engine, carrier, inputs, comparison, review: reviewStore }: Session) {
  const review = reviewStore.use();
  useEffect(() => saveWork(carrier, { review, comparison }), [carrier, review, comparison]);
  useEffect(() => {
    // A link reopens from its URL.
    if (!inputs) return undefined;
    const keep = () => void engine.tabCopy().then((copy) => saveReport(carrier, copy ?? ''));
    const timer = setTimeout(keep, AFTER_FIRST_PAINT_MS);
    return () => clearTimeout(timer);
  }, [engine, carrier, inputs]);
}
