import { useEffect } from 'react';
import { isLink } from '../../share/address.ts';
import { DropTarget } from '../shell/drop-target.tsx';
import { openText, pasted } from '../state/open-input.ts';
import { addFiles } from '../state/reopen.ts';
import { SessionContext } from '../state/session-context.ts';
import type { Session } from '../state/session.ts';
import { saveReport, saveWork } from '../state/tab-storage.ts';
import { isTyping } from '../ui/use-shortcuts.ts';
import { useWindowEvent } from '../ui/use-window-event.ts';
import { ReportLayout } from './report-layout.tsx';

export function ReportPage({ session }: { session: Session }) {
  useKeptForReload(session);

  useWindowEvent('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain');
    if (!text?.trim() || isTyping(event.target)) return;
    void (isLink(text) ? openText(text) : addFiles(session, [pasted(text)]));
  });

  return (
    <SessionContext value={session}>
      <title>{`${session.summary.headline.verdict} · plansift`}</title>
      <ReportLayout />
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
