import { analyze } from '../../analyze.ts';
import type { Detail, Line, Summary } from '../../model/report.ts';
import { knowledgeAt } from './knowledge-source.ts';

const ROUNDS = 20;

/** A report with its first resource, for the page to rehearse with. */
export interface Sample {
  summary: Summary;
  detail: Detail;
  lines: Line[];
}

/**
 * Half of a first analysis goes on compiling the engine. Analysing a sample while the page is idle gets that done, and
 * loads what is known of AWS. The rounds go on after the first has given its result.
 */
export async function rehearse(appUrl: string, signal: AbortSignal): Promise<Sample> {
  const response = await fetch(new URL('samples/mixed-plan.json', appUrl), { signal });
  const files = [{ name: 'sample', content: new Uint8Array(await response.arrayBuffer()) }];
  const round = async (left: number): Promise<Sample> => {
    const report = await analyze(files, { knowledge: knowledgeAt(appUrl), ordered: true });
    if (left > 0) setTimeout(() => signal.aborted || void round(left - 1));
    return structuredClone({ summary: report.summary, detail: report.detail(0), lines: report.lines(0) });
  };
  return round(ROUNDS);
}
