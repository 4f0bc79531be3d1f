// Times the built app and CLI, and prints the tables of docs/performance.md: `npm run build && npm run bench`.
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Option, program } from 'commander';
import { benchBrowser } from './browser/browser.ts';
import { benchCli } from './cli.ts';
import { benchGrowth } from './growth.ts';
import { LEAN_ESTATE, SHAPES } from './inputs/shapes.ts';
import { Scorecard } from './targets.ts';
import { generateWorkloads, givenWorkload } from './workloads.ts';

const PARTS = ['cli', 'browser', 'shapes'] as const;

interface Options {
  only?: (typeof PARTS)[number];
  runs: number;
  dist: string;
  plan?: string[];
  huge?: boolean;
}

const { only, runs, dist, plan, huge } = program
  .name('npm run bench --')
  .addOption(new Option('--only <part>', 'run one part').choices(PARTS))
  .option('--runs <count>', 'how many runs each median is taken from', Number, 5)
  .option('--dist <folder>', 'the build, with app and cli in it', 'dist')
  .option('--plan <files...>', 'time these plan JSON files instead of generated inputs')
  .option('--huge', 'also time 100,000 changes, once')
  .parse()
  .opts<Options>();
if (!Number.isInteger(runs) || runs < 1) program.error('--runs takes a positive whole number.');
if (!existsSync(join(dist, 'cli'))) program.error(`There is no build in ${dist}. Run \`npm run build\` first.`);

const parts = new Set(only ? [only] : PARTS.filter((part) => part !== 'shapes' || !plan));
const bench = { dist: resolve(dist), runs, scorecard: new Scorecard() };
const folder = mkdtempSync(join(tmpdir(), 'plansift-bench-'));
try {
  console.log(`Node ${process.versions.node}, ${availableParallelism()} cores. Runs for each median: ${runs}.\n`);
  const workloads = only === 'shapes' ? [] : (plan?.map(givenWorkload) ?? generateWorkloads(folder));
  if (parts.has('cli')) console.log(await benchCli(bench, workloads));
  if (parts.has('browser')) console.log(await benchBrowser(bench, workloads));
  if (parts.has('shapes')) console.log(await benchGrowth(bench, 'Awkward shapes', SHAPES, folder));
  if (huge) console.log(await benchGrowth({ ...bench, runs: 1 }, '100,000 changes', [LEAN_ESTATE], folder));
  console.log(bench.scorecard.toString());
} finally {
  rmSync(folder, { recursive: true });
}
