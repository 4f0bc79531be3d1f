import type { RowId } from '../../model/report.ts';
import type { Review, SharedReport } from '../../model/review.ts';
import { inChunks } from '../../render/chunks.ts';
import { renderHtml } from '../../render/html.ts';
import { renderJson } from '../../render/json.ts';
import { renderMarkdown } from '../../render/markdown.ts';
import { SAFE_LINK_LENGTH } from '../../share/address.ts';
import { describeContents } from '../../share/contents.ts';
import { fragmentLink } from '../../share/link.ts';
import { type Selection, selectForSharing, type ShareOptions } from '../../share/select.ts';
import { createShortLink } from '../../share/short-link.ts';

export interface ShareRequest extends ShareOptions {
  review: Review;
  /** Where the link leads. */
  appUrl: string;
  /** The filters and sorting that the receiver starts with. */
  view: Record<string, string>;
  selected?: RowId;
}

export function link(shared: SharedReport, request: ShareRequest): string {
  const selection = select(shared, request);
  return fragmentLink(request.appUrl, selection) + viewSuffix(selection, request);
}

export async function shortLink(shared: SharedReport, request: ShareRequest, server: string, days: number) {
  const selection = select(shared, request);
  const made = await createShortLink(server, selection, days);
  return { ...made, url: made.url + viewSuffix(selection, request) };
}

export function contents(shared: SharedReport, request: ShareRequest) {
  return describeContents(select(shared, request));
}

export function exportFile(shared: SharedReport, request: ShareRequest, format: 'html' | 'md' | 'json'): Blob {
  const selection = select(shared, request);
  if (format !== 'md')
    return new Blob([...inChunks(format === 'html' ? renderHtml(selection) : renderJson(selection))]);
  const url = fragmentLink(request.appUrl, selection);
  return new Blob([renderMarkdown(selection, { link: url.length <= SAFE_LINK_LENGTH ? url : undefined })]);
}

function select(shared: SharedReport, request: ShareRequest): Selection {
  return selectForSharing({ ...shared, review: request.review }, request);
}

function viewSuffix({ ids }: Selection, { view, selected }: ShareRequest): string {
  const params = new URLSearchParams(view);
  const row = selected === undefined ? undefined : ids.get(selected);
  if (row !== undefined) params.set('row', String(row));
  return params.size > 0 ? `&${params.toString()}` : '';
}
