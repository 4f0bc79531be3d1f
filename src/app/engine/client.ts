import { type Remote, wrap } from 'comlink';
import type { Workbench } from './workbench.ts';

export type Engine = Remote<Workbench>;

/** One worker holds one report, so stopping it both cancels an analysis and forgets the input. */
export interface RunningEngine {
  engine: Engine;
  /** Rejects if the worker can't start, or crashes. */
  crashed: Promise<never>;
  stop: () => void;
}

let spare: RunningEngine | undefined;

export function warmEngine(): void {
  spare ??= startEngine();
}

export function takeEngine(): RunningEngine {
  const taken = spare ?? startEngine();
  spare = undefined;
  return taken;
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
