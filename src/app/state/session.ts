import { proxy } from 'comlink';
import type { Progress } from '../../analyze.ts';
import type { Review } from '../../model/review.ts';
import { type RunningEngine, takeEngine } from '../engine/client.ts';
import type { Comparison } from '../engine/compare.ts';
import { type Failure, failureOf, type Inputs, type Opened, type Origin } from '../engine/opening.ts';
import { carrierOf, navigate, type Params, type Step } from './fragment.ts';
import { loadReportPage, reportPage } from './preload.ts';
import { createStore, type Store } from './store.ts';
import { savedWork, type Work } from './tab-storage.ts';

/** An open report. */
export interface Session extends RunningEngine, Omit<Opened, 'review'> {
  /** The part of the URL that stands for it. */
  carrier: string;
  review: Store<Review>;
  /** Absent for a link, and after a reload. */
  inputs?: Inputs;
  comparison?: Comparison;
}

export const APP_URL = location.origin + location.pathname;

export const session = createStore<Session | undefined>(undefined);
export const progress = createStore<Progress | undefined>(undefined);
export const failure = createStore<Failure | undefined>(undefined);

export interface Opening {
  origin: () => Origin | Promise<Origin>;
  /** The URL's fragment once the report is open. */
  params: Params;
  step?: Step;
  /** Brings over the work done on the report that was open. */
  inherit?: (next: RunningEngine & Opened) => Promise<Work>;
}

let pending: RunningEngine | undefined;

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
  session.get()?.stop();
  session.set(result);
  navigate(opening.params, opening.step);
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
  const work = (await inherit?.({ ...running, ...opened })) ?? savedWork(carrier);
  return {
    ...running,
    ...opened,
    carrier,
    review: createStore(work?.review ?? opened.review),
    comparison: work?.comparison,
    inputs: 'files' in origin ? origin : undefined,
  };
}
