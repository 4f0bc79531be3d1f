import { spareEngine } from '../engine/client.ts';
import { APP_URL } from './app-url.ts';
import { createStore } from './store.ts';

// Not React.lazy: once a component has suspended, React holds its content back for 300 ms.
export const reportPage = createStore<typeof import('../report/report-page.tsx') | undefined>(undefined);
export const monacoDiff = createStore<typeof import('../diff/monaco-diff.tsx') | undefined>(undefined);

export async function loadReportPage(): Promise<void> {
  reportPage.set(await import('../report/report-page.tsx'));
}

/** Loads and rehearses, while the start page waits for input, what a report will need. Each part is optional. */
export function preload(isBusy: () => boolean, isWaiting: () => boolean): void {
  const engine = spareEngine();
  const rehearsal = Promise.all([import('../report/rehearsal.tsx'), engine.engine.rehearse(APP_URL), loadReportPage()]);
  const rehearse = (part: 'rehearseTable' | 'rehearseResource') =>
    rehearsal.then(([page, sample]) => isWaiting() && page[part](engine, sample)).catch(() => undefined);
  void rehearse('rehearseTable');
  // The plain diff stays if Monaco can't be had.
  whenPaused(
    isBusy,
    () =>
      void import('../diff/monaco-diff.tsx').then(monacoDiff.set).then(
        () => rehearse('rehearseResource'),
        () => undefined,
      ),
  );
}

/** Starting Monaco is the longest task that the page has, so it waits for a pause in the user's work. */
function whenPaused(isBusy: () => boolean, run: () => void): void {
  const activity = ['input', 'keydown', 'paste', 'pointerdown', 'wheel', 'drop'];
  let timer = 0;
  const runUnlessBusy = () => {
    if (isBusy()) return postpone();
    for (const type of activity) removeEventListener(type, postpone, true);
    run();
  };
  const postpone = () => {
    clearTimeout(timer);
    timer = window.setTimeout(runUnlessBusy, 600);
  };
  for (const type of activity) addEventListener(type, postpone, { capture: true, passive: true });
  postpone();
}
