import { floorMs } from './processes.ts';

export interface Sample {
  ms: number;
  floor: number;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** Takes the floor just before each run, so that both meet the same load on the machine. */
export async function sample<T extends object>(
  plan: string,
  runs: number,
  run: () => T | Promise<T>,
): Promise<(T & { floor: number })[]> {
  const samples = [];
  while (samples.length < runs) {
    const floor = floorMs(plan);
    samples.push({ ...(await run()), floor });
  }
  return samples;
}

export function medianMs(samples: readonly Sample[]): number {
  return median(samples.map(({ ms }) => ms));
}

export function timesFloor(samples: readonly Sample[]): number {
  return median(samples.map(({ ms, floor }) => ms / floor));
}

/** What one interface can't do is said and fails the run, but doesn't cost the other figures. */
export async function attempt<T>(what: string, measure: () => T | Promise<T>): Promise<T | undefined> {
  console.error(`${what}…`);
  try {
    return await measure();
  } catch (error) {
    console.error(`${what} failed: ${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = 1;
    return undefined;
  }
}
