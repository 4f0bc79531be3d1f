import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

const TIME_LIMIT_MS = 120_000;

// A child is slower to fork from a large parent, and Linux counts the parent's memory in the child's peak.
const LAUNCHER = `
  const start = performance.now();
  const { status, signal, error } = require('node:child_process').spawnSync(process.execPath, process.argv.slice(1), {
    stdio: ['ignore', 'ignore', 'inherit', 1],
    timeout: ${TIME_LIMIT_MS},
  });
  console.log(performance.now() - start);
  if (error || signal) console.error(error?.code === 'ETIMEDOUT' ? 'Over the time limit.' : String(error ?? signal));
  process.exitCode = status ?? 1;`;

const PRINT_PEAK = `data:text/javascript,
  import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, process.resourceUsage().maxRSS + ' '));`;

const FLOOR = `JSON.parse(require('node:fs').readFileSync(process.argv[1], 'utf8'))`;

/** The arguments that Node takes to run the built `plansift check`. */
export function check(dist: string, files: string[], format: string): string[] {
  return [join(dist, 'cli/plansift.js'), 'check', ...files, '--format', format];
}

export function timeMs(nodeArgs: string[]): number {
  return launch(nodeArgs);
}

/** The least that any Node tool can take: starting, reading the plan and parsing it. */
export function floorMs(plan: string): number {
  return launch(['-e', FLOOR, plan]);
}

export function peakMb(nodeArgs: string[]): number {
  return (launch(['--import', PRINT_PEAK, ...nodeArgs]) * 1024) / 1e6;
}

/** Gives the first number printed, by the child or else by the launcher. */
function launch(nodeArgs: string[]): number {
  // A base URL would add a link to the Markdown.
  const env = { ...process.env, PLANSIFT_BASE_URL: undefined };
  const run = spawnSync(process.execPath, ['-e', LAUNCHER, '--', ...nodeArgs], { encoding: 'utf8', env });
  if (run.status !== 0) throw new Error(run.stderr.trim().split('\n').at(-1));
  return Number.parseFloat(run.stdout);
}
