import { pathOf, type DiffNode } from '../diff/node.ts';
import type { Path } from '../model/path.ts';
import type { Masker } from '../redact/masker.ts';

const KEY = /(?:[^"\\]|\\.)*/y;

/** An instance key can be a copy of a secret. */
export function maskedAddress(address: string, masker: Masker): string {
  let masked = '';
  let copied = 0;
  for (let open = address.indexOf('["'); open >= 0; open = address.indexOf('["', KEY.lastIndex)) {
    KEY.lastIndex = open + 2;
    KEY.test(address);
    const key = address.slice(open + 2, KEY.lastIndex);
    const shown = masker.scrub(key);
    if (shown === key) continue;
    masked += address.slice(copied, open + 2) + shown;
    copied = KEY.lastIndex;
  }
  return masked + address.slice(copied);
}

/** So can a map's key. An attribute's name can't. */
export function maskedPath(node: DiffNode, masker: Masker): Path {
  const path = pathOf(node);
  return node.role === 'attribute' && path.length === 1
    ? path
    : path.map((step, depth) => (depth > 0 && typeof step === 'string' ? masker.scrub(step) : step));
}
