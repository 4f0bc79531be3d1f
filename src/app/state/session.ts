import { proxy } from 'comlink';
import type { Progress } from '../../analyze.ts';
import type { Summary } from '../../model/report.ts';
import type { Review } from '../../model/review.ts';
import { fetchRows, type RunningEngine, takeEngine } from '../engine/client.ts';
import type { Comparison } from '../engine/compare.ts';
import type { Inputs, ReportSource } from '../engine/opening.ts';
import { type Failure, failureOf } from '../failure.ts';
import { APP_URL } from './app-url.ts';
import { carrierOf, navigate, type Params, type Step } from './fragment.ts';
import { loadReportPage, reportPage } from './preload.ts';
import { createStore, type Store } from './store.ts';
import { savedWork, type Work } from './tab-storage.ts';

/** An open report. */
export interface Session extends RunningEngine {
  summary: Summary;
  /** The full count of rows, where only some were shared. */
  partOf?: number;
  /** The part of the URL that stands for it. */
  carrier: string;
  review: Store<Review>;
  /** Absent for a link, and after a reload. */
  inputs?: Inputs;
  comparison?: Comparison;
}

export const session = createStore<Session | undefined>(undefined);
export const progress = createStore<Progress | undefined>(undefined);
export const failure = createStore<Failure | undefined>(undefined);

export interface Opening {
  origin: () => ReportSource | Promise<ReportSource>;
  /** The URL's fragment once the report is open. */
  params: Params;
  step?: Step;
  /** Brings over the work done on the report that was open. */
  inherit?: (next: RunningEngine) => Promise<Work>;
}

/** What it takes to open this tab's earlier reports again, for Back. */
export const earlier = new Map<string, Work & Pick<Session, 'inputs'>>();

let pending: RunningEngine | undefined;

addEventListener('hashchange', () => failure.set(undefined));

/** Opens a report in a worker of its own. Until that has succeeded, the report that is open stays as it is. */
export async function open(opening: Opening): Promise<void> {
  pending?.stop();
  const running = (pending = takeEngine());
  failure.set(undefined);
  progress.set({ stage: 'reading', done: 0, total: 0 });

  const result = await Promise.race([load(running, opening), running.crashed]).catch(failureOf);
  if (pending !== running) return;
  if ('message' in result) {
    cancelOpening();
    failure.set(result);
    return;
  }
  pending = undefined;
  progress.set(undefined);
  close(session.get());
  session.set(result);
  navigate(opening.params, opening.step);
}

function close(closed: Session | undefined): void {
  if (!closed) return;
  const { carrier, inputs, review, comparison } = closed;
  earlier.set(carrier, { inputs, comparison, review: review.get() });
  closed.stop();
}

export function cancelOpening(): void {
  pending?.stop();
  pending = undefined;
  progress.set(undefined);
}

async function load(running: RunningEngine, { params, inherit, ...opening }: Opening): Promise<Session | Failure> {
  const origin = await opening.origin();
  const onProgress = (current: Progress) => {
    if (pending === running) progress.set(current);
  };
  const [opened] = await Promise.all([
    running.engine.open(origin, APP_URL, proxy(onProgress)),
    reportPage.get() ?? loadReportPage(),
  ]);
  if ('message' in opened) return opened;

  const carrier = carrierOf(params);
  const work = (await inherit?.(running)) ?? earlier.get(carrier) ?? savedWork(carrier);
  return {
    ...running,
    summary: { ...opened.summary, rows: await fetchRows(running.engine, opened.rowCount) },
    partOf: opened.partOf,
    carrier,
    review: createStore(work?.review ?? opened.review),
    comparison: work?.comparison,
    inputs: 'files' in origin ? origin : undefined,
  };
}
