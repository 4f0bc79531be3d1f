import type { DiffNode } from '../diff/node.ts';
import { perPlace } from '../diff/place.ts';
import { decodeBase64Text } from '../model/base64.ts';
import { memoized } from '../model/collections.ts';
import { matchesOf } from '../model/matches.ts';
import { MASK } from '../model/report.ts';
import { isMap, member, Sensitive } from '../model/value.ts';
import type { KnownSecrets } from './known-secrets.ts';
import { isSecretMember, mayNameSecret } from './names.ts';
import { shapedSecrets } from './shapes.ts';
import { replaceSpans, type Span } from './span.ts';

/** Decides what of a value may be shown. Every value reaches the Report through one. */
export interface Masker {
  /** The whole value is a secret. */
  hides(node: DiffNode): boolean;
  /** The text with each secret in it replaced, by default with the mask. */
  scrub(text: string, replace?: (secret: string) => string): string;
}

/** For revealing one value on the machine that holds the input. */
export const NO_MASKER: Masker = { hides: () => false, scrub: (text) => text };

/** On one line, or wrapped. */
const BASE64_RUN = /[A-Za-z0-9+/]{8,}(?:(?<=[A-Za-z0-9+/]{60})\r?\n[ \t]*[A-Za-z0-9+/]+)*={0,2}/g;
/** Base64 of gzip, as in compressed user data. Nobody can review it, and anyone can unpack it. */
const GZIPPED = 'H4sI';
/** Short texts recur: keys, names, ids and the same edit on many resources. */
const MAX_REMEMBERED = 300;
const DIGEST = /(^|_)(md5|sha\d+|base64sha\d+|hash|etag)$/;

export function createMasker(secrets: KnownSecrets): Masker {
  const holdsSecret = (run: string): boolean => {
    const base64 = run.replaceAll(/\s/g, '');
    if (base64.startsWith(GZIPPED) || secrets.isInBase64(base64)) return true;
    const decoded = decodeBase64Text(base64);
    return decoded !== undefined && find(decoded).length > 0;
  };
  const shortHoldsSecret = memoized(holdsSecret);
  const isKnown = (value: DiffNode['before']) => typeof value === 'string' && secrets.has(value);
  const find = (text: string): Span[] => {
    const spans = secrets.find(text).concat(shapedSecrets(text));
    for (const { 0: run, index } of matchesOf(BASE64_RUN, text)) {
      if (run.length > MAX_REMEMBERED ? holdsSecret(run) : shortHoldsSecret(run))
        spans.push([index, index + run.length]);
    }
    return spans;
  };
  const scrubShort = memoized((text: string) => replaceSpans(text, find(text), toMask));
  return {
    hides: (node) =>
      node.sensitive ||
      node.facts?.sensitive === true ||
      isKnown(node.before) ||
      isKnown(node.after) ||
      (mayBeTelling(node.place) && (isSecretByName(node) || isDigestOfSecret(node))),
    scrub: (text, replace) =>
      replace || text.length > MAX_REMEMBERED ? replaceSpans(text, find(text), replace ?? toMask) : scrubShort(text),
  };
}

const toMask = () => MASK;

const mayBeTelling = perPlace(({ name }) => mayNameSecret(name) || DIGEST.test(name) || name === 'id');

function isSecretByName({ parent, step, before, after }: DiffNode): boolean {
  if (typeof step !== 'string') return false;
  const isSecretIn = (object: DiffNode['before']) =>
    isSecretMember(object, step, before) || isSecretMember(object, step, after);
  return isSecretIn(parent?.before) || isSecretIn(parent?.after);
}

/** A digest lets a guess at a secret be checked. A file's id is the digest of its content. */
function isDigestOfSecret(node: DiffNode): boolean {
  if (
    node.role !== 'attribute' ||
    !(DIGEST.test(node.place.name) || (node.step === 'id' && node.parent?.place.members?.has('content_sha1')))
  )
    return false;
  return [node.parent?.before, node.parent?.after].some(
    (object) =>
      isMap(object) &&
      ['content', 'content_base64', 'sensitive_content'].some((name) => member(object, name) instanceof Sensitive),
  );
}
