import { statSync } from 'node:fs';
import type { Bench } from './bench.ts';
import { againstFloor, count, FAILED, megabytes, milliseconds } from './figures.ts';
import { PLAN_JSON } from './inputs/formats.ts';
import { check, peakMb, timeMs } from './processes.ts';
import { attempt, median, sample, timesFloor } from './sampling.ts';
import { Sheet } from './sheet.ts';
import type { Workload } from './workloads.ts';

const OUTPUTS = ['text', 'markdown', 'json', 'html', 'link'];

/** Times every output format from plan JSON, and every other input format to text. */
export async function benchCli(bench: Bench, workloads: Workload[]): Promise<string> {
  const sizes = workloads.map(({ changes }) => changes);
  const time = new Sheet('`plansift check`: time, as a multiple of the floor', sizes);
  const memory = new Sheet('`plansift check`: peak memory', sizes);
  for (const [column, { changes, plan, files }] of workloads.entries()) {
    time.set('Size of the plan JSON', column, `${(statSync(plan).size / 1e6).toFixed(1)} MB`);
    for (const [input, paths] of Object.entries(files)) {
      for (const output of input === PLAN_JSON ? OUTPUTS : ['text']) {
        const figure = `From ${input} to \`${output}\``;
        const args = check(bench.dist, paths, output);
        const result = await attempt(`${figure}, ${count(changes)} changes`, async () => ({
          // First, so that it also warms the file cache.
          peak: peakMb(args),
          samples: await sample(plan, bench.runs, () => ({ ms: timeMs(args) })),
        }));
        if (input === PLAN_JSON && output === 'text') {
          time.set('Floor', column, result ? milliseconds(median(result.samples.map(({ floor }) => floor))) : FAILED);
          bench.scorecard.record('check', result && timesFloor(result.samples), changes);
          bench.scorecard.record('memory', result?.peak, changes);
        }
        time.set(figure, column, againstFloor(result?.samples));
        memory.set(figure, column, result ? megabytes(result.peak) : FAILED);
      }
    }
  }
  return [time, memory].join('\n');
}
