import { pathOf, type DiffNode } from '../diff/node.ts';
import type { Path } from '../model/path.ts';
import type { Masker } from '../redact/masker.ts';

/** An instance key can be a copy of a secret. */
export function maskedAddress(address: string, masker: Masker): string {
  return address.includes('["') ? address.replaceAll(/(?<=\[")(?:[^"\\]|\\.)*/g, (key) => masker.scrub(key)) : address;
}

/** So can a map's key. An attribute's name can't. */
export function maskedPath(node: DiffNode, masker: Masker): Path {
  const path = pathOf(node);
  return node.role === 'attribute' && path.length === 1
    ? path
    : path.map((step, depth) => (depth > 0 && typeof step === 'string' ? masker.scrub(step) : step));
}
