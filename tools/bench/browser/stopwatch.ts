import type { Page } from '@playwright/test';

const TIME_LIMIT_MS = 120_000;

/** The page is done when these elements have new text, which starts as given. */
export interface Outcome {
  selector: string;
  startsWith?: string;
}

export interface Timing {
  ms: number;
  /** Zero where no task was long enough for the browser to report. */
  longestTask: number;
}

/**
 * Times from the event that `act` causes to the frame that paints the outcome. The clock is in the page, so the driver's
 * round trips don't count.
 */
export async function timeAction(
  page: Page,
  event: string,
  outcome: Outcome,
  act: () => Promise<void>,
): Promise<Timing> {
  const started = await page.evaluateHandle(
    (type) => ({
      at: new Promise<number>((resolve) => {
        addEventListener(type, ({ timeStamp }) => resolve(timeStamp), { capture: true, once: true });
      }),
    }),
    event,
  );
  const painted = await watchFor(page, outcome, await textOf(page, outcome));
  await act();
  const end = await painted();
  const start = await started.evaluate(({ at }) => at);
  return { ms: end - start, longestTask: await longestTask(page, start, end) };
}

/** Times from the start of the navigation. */
export async function timeNavigation(page: Page, url: string, outcome: Outcome): Promise<number> {
  await page.goto(url, { waitUntil: 'commit' });
  const painted = await watchFor(page, outcome, '');
  return painted();
}

export async function longestTaskDuring(page: Page, act: () => Promise<void>): Promise<number> {
  const start = await page.evaluate(() => performance.now());
  await act();
  return longestTask(page, start, Infinity);
}

function textOf(page: Page, { selector }: Outcome): Promise<string> {
  return page.evaluate(
    (all) => Array.from(document.querySelectorAll(all), (one) => one.textContent).join(''),
    selector,
  );
}

/** Gives a function that waits for the time of the paint. */
async function watchFor(page: Page, outcome: Outcome, oldText: string): Promise<() => Promise<number>> {
  const painted = await page.evaluateHandle(
    ({ selector, startsWith = '', old, limit }) => ({
      at: (async () => {
        const deadline = performance.now() + limit;
        while (performance.now() < deadline) {
          await new Promise(requestAnimationFrame);
          const text = Array.from(document.querySelectorAll(selector), (one) => one.textContent).join('');
          if (!text || text === old || !text.startsWith(startsWith)) continue;
          // A task queued in an animation frame runs once that frame is painted.
          await new Promise((resolve) => setTimeout(resolve));
          return performance.now();
        }
        throw new Error(`${selector} never showed its outcome.`);
      })(),
    }),
    { ...outcome, old: oldText, limit: TIME_LIMIT_MS },
  );
  return () => painted.evaluate(({ at }) => at);
}

function longestTask(page: Page, from: number, to: number): Promise<number> {
  return page.evaluate(
    ({ start, end }) => {
      const observer = new PerformanceObserver(() => undefined);
      observer.observe({ type: 'longtask', buffered: true });
      const tasks = observer.takeRecords();
      observer.disconnect();
      const overlapping = tasks.filter(({ startTime, duration }) => startTime < end && startTime + duration > start);
      return Math.max(0, ...overlapping.map(({ duration }) => duration));
    },
    { start: from, end: to },
  );
}
