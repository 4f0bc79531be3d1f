// What the page, the CLI and the server agree on. Paths are relative to the app, which may be under a sub-path.
import * as v from 'valibot';
import type { LinkProblem } from './link-error.ts';

export const LINKS_PATH = 'api/links';
export const INPUT_PATH = 'api/input';
export const BLOB_TYPE = 'application/octet-stream';

export const STATUSES = new Map<LinkProblem, 403 | 404 | 410 | 413 | 429 | 507>([
  ['not-yours', 403],
  ['not-found', 404],
  ['expired', 410],
  ['too-large', 413],
  ['rate-limited', 429],
  ['store-full', 507],
]);

/** Hex, since a folder may ignore case. */
export const LINK_ID = /^[\da-f]{42}/;

export const StoreLimits = v.object({ maxBytes: v.number(), maxDays: v.number() });
export type StoreLimits = v.InferOutput<typeof StoreLimits>;

export const Receipt = v.object({
  id: v.pipe(v.string(), v.regex(LINK_ID)),
  expires: v.pipe(v.string(), v.isoTimestamp()),
  /** Deletes the link. It is no part of the link, so only the maker has it. */
  deleteToken: v.pipe(v.string(), v.regex(/^[\da-f]+$/)),
});
export type Receipt = v.InferOutput<typeof Receipt>;
