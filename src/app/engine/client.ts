import { type Remote, wrap } from 'comlink';
import type { Row } from '../../model/report.ts';
import type { Workbench } from './workbench.ts';

export type Engine = Remote<Workbench>;

/** One worker holds one report, so stopping it both cancels an analysis and frees its memory. */
export interface RunningEngine {
  engine: Engine;
  /** Rejects if the worker can't start, or crashes. */
  crashed: Promise<never>;
  stop: () => void;
}

const ROWS_PER_MESSAGE = 2500;

let spare: RunningEngine | undefined;

/** The engine that the next input will get. */
export function spareEngine(): RunningEngine {
  return (spare ??= startEngine());
}

export function takeEngine(): RunningEngine {
  const taken = spareEngine();
  spare = undefined;
  return taken;
}

/** In pages, each received in a task of its own: all at once, a large report's rows would stall the page. */
export async function fetchRows(engine: Engine, count: number): Promise<Row[]> {
  const starts = Array.from({ length: Math.ceil(count / ROWS_PER_MESSAGE) }, (_, page) => page * ROWS_PER_MESSAGE);
  return (await Promise.all(starts.map((start) => engine.rows(start, start + ROWS_PER_MESSAGE)))).flat();
}

function startEngine(): RunningEngine {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const crashed = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () =>
      reject(new Error("The analysis couldn't run. Reload the page and try again.")),
    );
  });
  // A spare that fails is reported once it is taken.
  crashed.catch(() => undefined);
  return { engine: wrap<Workbench>(worker), crashed, stop: () => worker.terminate() };
}
