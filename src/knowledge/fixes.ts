import type { RelatedFix } from '../model/report.ts';

/** A file of public/knowledge/fixes: for each resource type, its fixes, newest first. */
export interface FixesPack {
  fixes: Record<string, PackedFix[]>;
}

export type PackedFix = [dottedAttribute: string, kind: RelatedFix['kind'], version: string, url: string];

export interface FixIndex {
  /** The fixes to an attribute on the changed path, whose names are given from the top down. Newest first. */
  find(type: string, attributeNames: readonly string[]): RelatedFix[];
}

export function readFixes(pack: unknown): FixIndex {
  if (!isPack(pack)) throw new Error('This is not an index of provider fixes.');
  return {
    find(type, attributeNames) {
      const fixes = (Object.hasOwn(pack.fixes, type) && pack.fixes[type]) || [];
      const related = fixes.filter(([attribute]) => liesOn(attribute.split('.'), attributeNames));
      // One fix may name a block and its child.
      const distinct = new Map(related.map(([, kind, version, url]) => [`${version} ${url}`, { kind, version, url }]));
      return [...distinct.values()];
    },
  };
}

function isPack(pack: unknown): pack is FixesPack {
  return typeof pack === 'object' && pack !== null && 'fixes' in pack && pack.fixes instanceof Object;
}

/** A fix to a block is related to everything in it, and a fix inside a block to a change of the whole block. */
function liesOn(fixed: readonly string[], changed: readonly string[]): boolean {
  return changed.length > 0 && fixed.every((name, depth) => depth >= changed.length || name === changed[depth]);
}
