// What a reload reopens. It isn't a link's payload: that is made in one go, which would stall a large report's worker.
import type { Detail, Line, Summary } from '../../model/report.ts';
import type { SharedReport } from '../../model/review.ts';
import { foldLines } from '../../render/fold.ts';
import { inSlices } from './slices.ts';

// A tab's storage holds about 5 MB.
const MOST_ROWS_WITH_CONTEXT = 1500;
const MOST_ROWS = 25_000;

interface TabCopy {
  summary: Summary;
  partOf?: number;
  resources: { detail: Detail; lines: Line[] }[];
}

export async function writeTabCopy(
  { report, partOf }: SharedReport,
  restMs: () => number,
): Promise<string | undefined> {
  const { summary } = report;
  if (!summary.shareable || summary.rows.length > MOST_ROWS) return undefined;
  const keep = summary.rows.length > MOST_ROWS_WITH_CONTEXT ? foldLines : (lines: Line[]) => lines;
  const parts = [JSON.stringify({ summary, partOf }).slice(0, -1), ',"resources":['];
  await inSlices(
    summary.rows,
    ({ id }) => {
      parts.push(id > 0 ? ',' : '', JSON.stringify({ detail: report.detail(id), lines: keep(report.lines(id)) }));
    },
    restMs,
  );
  const gzip = new Blob([...parts, ']}']).stream().pipeThrough(new CompressionStream('gzip'));
  return (await new Response(gzip).bytes()).toBase64();
}

export async function readTabCopy(text: string): Promise<SharedReport> {
  const json = new Blob([Uint8Array.fromBase64(text)]).stream().pipeThrough(new DecompressionStream('gzip'));
  const { summary, partOf, resources } = (await new Response(json).json()) as TabCopy;
  const resource = (id: number) => {
    const found = resources[id];
    if (!found) throw new RangeError(`The report has no row ${id}.`);
    return found;
  };
  return {
    report: { summary, detail: (id) => resource(id).detail, lines: (id) => resource(id).lines },
    review: {},
    partOf,
  };
}
