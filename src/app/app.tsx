import { lazy, Suspense, useDeferredValue, useEffect } from 'react';
import { LoadingCard } from './shell/loading-card.tsx';
import { StartPage } from './start/start-page.tsx';
import { carrierOf, fragment } from './state/fragment.ts';
import { preload, reportPage } from './state/preload.ts';
import { openCarrier } from './state/open-input.ts';
import { progress, session } from './state/session.ts';
import { Toast } from './ui/toast.tsx';

const IssuesPage = lazy(async () => ({ default: (await import('./issues/issues-page.tsx')).IssuesPage }));

export function App() {
  const params = fragment.use();
  const carrier = carrierOf(params);

  useEffect(() => {
    const isBusy = () => progress.get() !== undefined;
    preload(isBusy, () => !isBusy() && !session.get());
  }, []);
  useEffect(() => {
    if (carrier && carrier !== session.get()?.carrier) void openCarrier(fragment.get());
  }, [carrier]);

  return (
    <>
      <Suspense>{params.page === 'issues' ? <IssuesPage /> : <ReportOrStart carrier={carrier} />}</Suspense>
      <LoadingCard />
      <Toast />
    </>
  );
}

function ReportOrStart({ carrier }: { carrier: string }) {
  const open = session.use();
  const page = reportPage.use();
  const wanted = open?.carrier === carrier ? open : undefined;
  // Deferred, a large report is drawn in slices, apart from the task that received it.
  const shown = useDeferredValue(wanted);
  return page && wanted && shown ? <page.ReportPage key={shown.carrier} session={shown} /> : <StartPage />;
}
