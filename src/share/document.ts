import { deflateSync, Inflate, strToU8 } from 'fflate';
import * as v from 'valibot';
import type { Review, SharedReport } from '../model/review.ts';
import { inChunks } from '../render/chunks.ts';
import { jsonPieces } from '../render/json-pieces.ts';
import { DICTIONARY } from './dictionary-v1.ts';
import { linkDocument, type Entry, type LinkDocument } from './layout-v1.ts';
import { LinkError } from './link-error.ts';

export const FORMAT_VERSION = 1;
export const MAX_INFLATED_BYTES = 64 * 2 ** 20;

/** Deflate expands about a thousandfold at most, so this bounds how far past the cap inflation can run. */
const INFLATE_STEP = 4096;

export function packReport(shared: SharedReport): Uint8Array<ArrayBuffer> {
  if (!shared.report.summary.shareable) throw new LinkError('unshareable');
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (const text of inChunks(jsonPieces(linkDocument.write(toDocument(shared))))) {
    const chunk = strToU8(text);
    if ((size += chunk.length) > MAX_INFLATED_BYTES) throw new LinkError('too-large');
    chunks.push(chunk);
  }
  const json = new Uint8Array(size);
  for (const chunk of chunks.reverse()) json.set(chunk, (size -= chunk.length));
  return new Uint8Array(deflateSync(json, { level: 9, dictionary: DICTIONARY }));
}

export function unpackReport(bytes: Uint8Array): SharedReport {
  let document: LinkDocument;
  try {
    document = v.parse(linkDocument.schema, JSON.parse(inflateCapped(bytes)), { abortEarly: true });
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError('damaged');
  }
  if (!document.entries.every(refersWithin)) throw new LinkError('damaged');
  return fromDocument(document);
}

export function checkVersion(version: number): void {
  if (version > FORMAT_VERSION) throw new LinkError('too-new');
  if (version !== FORMAT_VERSION) throw new LinkError('damaged');
}

function inflateCapped(bytes: Uint8Array): string {
  const decoder = new TextDecoder();
  let text = '';
  let size = 0;
  const inflate = new Inflate({ dictionary: DICTIONARY }, (chunk, final) => {
    size += chunk.length;
    if (size > MAX_INFLATED_BYTES) throw new LinkError('too-large');
    text += decoder.decode(chunk, { stream: !final });
  });
  for (let at = 0; at < bytes.length; at += INFLATE_STEP) {
    inflate.push(bytes.subarray(at, at + INFLATE_STEP), at + INFLATE_STEP >= bytes.length);
  }
  return text;
}

function refersWithin({ row, groupOffset, lines, detail }: Entry, id: number, entries: Entry[]): boolean {
  return (
    entries[id - groupOffset]?.groupOffset === 0 &&
    (row.causes ?? []).every((cause) => cause.row < entries.length) &&
    lines.every((line) => line.change === undefined || line.change < detail.changes.length)
  );
}

function toDocument({ report, review, partOf }: SharedReport): LinkDocument {
  const { rows, providerVersions, ...summary } = report.summary;
  return {
    ...summary,
    partOf,
    providerVersions: Object.entries(providerVersions).map(([provider, version]) => ({ provider, version })),
    entries: rows.map((row) => ({
      row,
      groupOffset: row.id - row.group,
      ...review[row.id],
      // Worked out as the entry is written, and not kept.
      get lines() {
        return report.lines(row.id);
      },
      get detail() {
        return report.detail(row.id);
      },
    })),
  };
}

function fromDocument({ entries, providerVersions, partOf, ...summary }: LinkDocument): SharedReport {
  const review: Review = {};
  entries.forEach(({ reviewed, note }, id) => {
    if (reviewed || note) review[id] = { reviewed, note };
  });
  const entry = (id: number): Entry => {
    const found = entries[id];
    if (!found) throw new RangeError(`The report has no row ${id}.`);
    return found;
  };
  return {
    report: {
      summary: {
        ...summary,
        shareable: true,
        providerVersions: Object.fromEntries(providerVersions.map(({ provider, version }) => [provider, version])),
        rows: entries.map(({ row, groupOffset }, id) => ({ ...row, id, group: id - groupOffset })),
      },
      detail: (id) => entry(id).detail,
      lines: (id) => entry(id).lines,
    },
    review,
    partOf,
  };
}
