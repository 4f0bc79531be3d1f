import { join } from 'node:path';
import type { Bench } from '../bench.ts';
import { againstFloor, count, FAILED, kilobytes, milliseconds } from '../figures.ts';
import { PLAN_JSON } from '../inputs/formats.ts';
import { attempt, median, sample, timesFloor } from '../sampling.ts';
import { Sheet } from '../sheet.ts';
import { taskLength } from '../targets.ts';
import type { Workload } from '../workloads.ts';
import { Site } from './site.ts';
import { startScriptKb } from './start-script.ts';
import { chooseFiles, filter, makeLink, openLink, scroll, selectRows } from './steps.ts';

interface Run extends Bench {
  site: Site;
  workload: Workload;
  show: (figure: string, cell: string) => void;
}

export async function benchBrowser(bench: Bench, workloads: Workload[]): Promise<string> {
  const appFolder = join(bench.dist, 'app');
  const sheet = new Sheet(
    'The app, in Chromium',
    workloads.map(({ changes }) => changes),
  );
  const site = await Site.start(appFolder);
  try {
    bench.scorecard.record('script', await attempt('The start page', () => startScriptKb(site, appFolder)));
    for (const [column, workload] of workloads.entries()) {
      const run: Run = { ...bench, site, workload, show: (figure, cell) => sheet.set(figure, column, cell) };
      await loading(run);
      await reviewing(run);
      await sharing(run);
    }
  } finally {
    await site.stop();
  }
  return sheet.toString();
}

async function loading({ site, workload: { changes, plan, files }, runs, scorecard, show }: Run): Promise<void> {
  for (const [format, paths] of Object.entries(files)) {
    const figure = `From ${format} to table`;
    const samples = await attempt(`${figure}, ${count(changes)} changes`, () =>
      sample(plan, runs, () => site.visit((page) => chooseFiles(page, site.url, paths))),
    );
    const task = samples && median(samples.map(({ longestTask }) => longestTask));
    show(figure, againstFloor(samples));
    show(`${figure}, longest task`, shown(task, taskLength));
    if (format !== PLAN_JSON) continue;
    scorecard.record('table', samples && timesFloor(samples), changes);
    scorecard.record('loadTask', task, changes);
  }
}

async function reviewing({ site, workload: { changes, plan }, runs, scorecard, show }: Run): Promise<void> {
  const samples = await attempt(`Reviewing, ${count(changes)} changes`, () =>
    sample(plan, runs, () =>
      site.visit(async (page) => {
        await chooseFiles(page, site.url, [plan]);
        return { selecting: await selectRows(page), filtering: await filter(page), scrolling: await scroll(page) };
      }),
    ),
  );
  const [selecting, filtering, scrolling] = (['selecting', 'filtering', 'scrolling'] as const).map(
    (step) => samples && median(samples.map((taken) => taken[step])),
  );
  show('Row selected to annotated diff', shown(selecting, milliseconds));
  show('Filtering, longest task', shown(filtering, taskLength));
  show('Scrolling, longest task', shown(scrolling, taskLength));
  scorecard.record('select', selecting, changes);
  scorecard.record('useTask', filtering, changes);
  scorecard.record('useTask', scrolling, changes);
}

async function sharing({ site, workload: { changes, plan }, runs, show }: Run): Promise<void> {
  const made = await attempt(`Making a link, ${count(changes)} changes`, () =>
    sample(plan, runs, () => site.visit((page) => chooseFiles(page, site.url, [plan]).then(() => makeLink(page)))),
  );
  const link = made?.[0]?.link;
  show('Making a link', againstFloor(made));
  if (!link) return;
  const opened = await attempt(`Opening a link, ${count(changes)} changes`, () =>
    sample(plan, runs, async () => ({ ms: await site.visit((page) => openLink(page, site.url, link)) })),
  );
  show('Opening it', againstFloor(opened));
  show('Its length', kilobytes(link.length / 1000));
}

function shown(value: number | undefined, unit: (value: number) => string): string {
  return value === undefined ? FAILED : unit(value);
}
