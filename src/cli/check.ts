import { analyze } from '../analyze.ts';
import { InputError } from '../model/input.ts';
import type { Report } from '../model/report.ts';
import { inChunks } from '../render/chunks.ts';
import { renderJson } from '../render/json.ts';
import { renderText } from '../render/text.ts';
import { readKnowledge } from './app-folder.ts';
import { EXIT } from './exit-codes.ts';
import { readFiles, STANDARD_INPUT } from './files.ts';
import { tripReason, type Gate } from './gate.ts';
import { say } from './say.ts';
import type { SharingOptions } from './share.ts';
import { tuneV8 } from './tune-v8.ts';

export interface CheckOptions extends SharingOptions {
  format: 'text' | 'markdown' | 'json' | 'html' | 'link';
  failOn?: Gate[];
  rules?: string;
  all?: boolean;
}

export async function check(paths: string[], options: CheckOptions): Promise<void> {
  if (paths.length === 0 && process.stdin.isTTY) {
    throw new InputError(
      'Give a plan or two states, or pipe a plan in.',
      'terraform show -json tfplan | plansift check',
    );
  }
  const files = await readFiles(paths.length > 0 ? paths : [STANDARD_INPUT], options.rules);
  tuneV8(files.reduce((bytes, { content }) => bytes + content.length, 0));
  const report = await analyze(files, { knowledge: readKnowledge, ordered: true });
  const output = await render(report, options);
  const reason = tripReason(report.summary, options.failOn ?? []);
  if (reason) process.exitCode = EXIT.gate;
  await print(output);
  if (reason) say(reason);
}

/** Waits for each write, so that a slow reader doesn't make the output pile up. main.ts reports a failed one. */
async function print(output: Iterable<string>): Promise<void> {
  for (const chunk of inChunks(output)) {
    if (await new Promise((done) => process.stdout.write(chunk, done))) return;
  }
}

async function render(report: Report, options: CheckOptions): Promise<Iterable<string>> {
  if (options.format !== 'text' && options.format !== 'json') {
    const { renderForSharing } = await import('./share.ts');
    return renderForSharing(report, options.format, options);
  }
  if (options.mask) {
    const { selectForSharing } = await import('../share/select.ts');
    report = selectForSharing({ report, review: {} }, { mask: options.mask }).report;
  }
  if (options.format === 'json') return renderJson({ report, review: {} });
  const { isTTY, columns } = process.stdout;
  return [
    renderText(report, {
      all: options.all,
      colour: isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb',
      width: isTTY && columns > 0 ? Math.min(columns, 120) : undefined,
    }),
  ];
}
