// What the page, the CLI and the server agree on. Paths are relative to the app, which may be under a sub-path.
import * as v from 'valibot';

export const LINKS_PATH = 'api/links';
export const INPUT_PATH = 'api/input';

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
