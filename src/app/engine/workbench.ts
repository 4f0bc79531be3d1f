import { type Analysis, analyze, type Progress } from '../../analyze.ts';
import { type InputFile, InputError, LIMITS } from '../../model/input.ts';
import type { Row, RowId } from '../../model/report.ts';
import type { Review, SharedReport } from '../../model/review.ts';
import { type Failure, failureOf } from '../failure.ts';
import { compare, type CompareOptions, fingerprints } from './compare.ts';
import { knowledgeAt } from './knowledge-source.ts';
import type { Opened, ReportSource, Upload } from './opening.ts';
import { rehearse, type Sample } from './rehearsal.ts';
import { SearchIndex } from './search-index.ts';
import type { ShareRequest } from './sharing.ts';
import { readTabCopy, writeTabCopy } from './tab-copy.ts';

const PROGRESS_INTERVAL_MS = 80;
/** For this long after a row is asked for, the copy for a reload rests between slices and leaves the page a core. */
const BUSY = { forMs: 500, restMs: 100 };

/** All that the page asks of the worker. The report stays here; the page holds only its summary. */
export class Workbench {
  #shared?: SharedReport;
  #analysis?: Analysis;
  #index?: SearchIndex;
  #busyUntil = 0;
  readonly #rehearsal = new AbortController();

  rehearse(appUrl: string): Promise<Sample> {
    return rehearse(appUrl, this.#rehearsal.signal);
  }

  async open(
    origin: ReportSource,
    appUrl: string,
    onProgress: (progress: Progress) => void,
  ): Promise<Opened | Failure> {
    this.#rehearsal.abort();
    try {
      this.#shared = await this.#load(origin, appUrl, onProgress);
    } catch (error) {
      return failureOf(error);
    }
    const { report, review, partOf } = this.#shared;
    const { rows, ...summary } = report.summary;
    return { summary, rowCount: rows.length, review, partOf };
  }

  rows(start: number, end: number): Row[] {
    return this.#open().report.summary.rows.slice(start, end);
  }

  resource(row: RowId) {
    this.#busyUntil = performance.now() + BUSY.forMs;
    const { report } = this.#open();
    return { detail: report.detail(row), lines: report.lines(row) };
  }

  reveal(row: RowId, change: number) {
    return this.#analysed().reveal(row, change);
  }

  draftRule(row: RowId, change: number) {
    return this.#analysed().draftRule(row, change);
  }

  bugCase(row: RowId) {
    return this.#analysed().bugCase(row);
  }

  search(query: string): RowId[] {
    return this.#searchIndex().search(query);
  }

  /** Resolves once `search` sees every attribute and value. */
  indexed(): Promise<void> {
    return this.#searchIndex().built;
  }

  tabCopy() {
    return writeTabCopy(this.#open(), () => (performance.now() < this.#busyUntil ? BUSY.restMs : 0));
  }

  fingerprints(review: Review) {
    return fingerprints(this.#open().report, review);
  }

  compare(earlier: Blob, options: CompareOptions) {
    return compare(this.#open().report, earlier, options);
  }

  async link(request: ShareRequest) {
    return (await import('./sharing.ts')).link(this.#open(), request);
  }

  async shortLink(request: ShareRequest, server: string, days: number) {
    return (await import('./sharing.ts')).shortLink(this.#open(), request, server, days);
  }

  async contents(request: ShareRequest) {
    return (await import('./sharing.ts')).contents(this.#open(), request);
  }

  async exportFile(request: ShareRequest, format: 'html' | 'md' | 'json') {
    return (await import('./sharing.ts')).exportFile(this.#open(), request, format);
  }

  async #load(origin: ReportSource, appUrl: string, onProgress: (progress: Progress) => void): Promise<SharedReport> {
    if ('tabCopy' in origin) return readTabCopy(origin.tabCopy);
    if ('link' in origin) return (await import('../../share/link.ts')).openLink(origin.link, appUrl);
    this.#analysis = await analyze(await Promise.all(origin.files.map(readUpload)), {
      knowledge: knowledgeAt(appUrl),
      ordered: origin.ordered,
      onProgress: throttled(onProgress),
    });
    return { report: this.#analysis, review: {} };
  }

  #searchIndex(): SearchIndex {
    return (this.#index ??= new SearchIndex(this.#open().report));
  }

  #open(): SharedReport {
    if (!this.#shared) throw new Error('No report is open.');
    return this.#shared;
  }

  #analysed(): Analysis {
    if (!this.#analysis) throw new Error('This needs the input, which a link or a reloaded page lacks.');
    return this.#analysis;
  }
}

async function readUpload(upload: Upload): Promise<InputFile> {
  if (!(upload instanceof File)) return upload;
  const { name, size } = upload;
  if (size > LIMITS.bytes) throw new InputError(`${name} is over the limit of ${LIMITS.bytes / 2 ** 20} MB.`);
  try {
    return { name, content: new Uint8Array(await upload.arrayBuffer()) };
  } catch {
    throw new InputError(`${name} can't be read. It may be a folder, or have changed since it was chosen.`);
  }
}

function throttled(report: (progress: Progress) => void): (progress: Progress) => void {
  let last = performance.now();
  return (progress) => {
    // That stage is told only once, and on a slow network it is the long one.
    if (progress.stage !== 'knowledge' && performance.now() - last < PROGRESS_INTERVAL_MS) return;
    last = performance.now();
    report(progress);
  };
}
