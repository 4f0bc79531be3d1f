import type { DiffNode } from '../../diff/node.ts';
import { isZero } from '../../model/value.ts';
import type { Rule } from '../rule.ts';
import { isAttribute, loneValue } from '../scope.ts';
import type { Subject } from '../subject.ts';

const PROSE = /^(description|comment|comments|notes)$/;

export const zeroValue: Rule = {
  id: 'zero-value',
  title: 'Null and zero are the same here',
  class: 'cosmetic',
  why: 'A resource built on SDKv2 reads an unset argument as `""`, `0` or `false`, so it sends the same request either way.',
  where: 'Attributes of SDKv2 resources that have no other default, and an empty description anywhere.',
  remedy: 'Apply once, or leave the argument out.',
  covers(node, subject) {
    const value = loneValue(node);
    if (node.role !== 'attribute' || node.facts?.shape === 'dynamic') return false;
    if (value === '') return subject.facts?.sdkV2 === true || isAttribute(node, PROSE);
    if ((value !== 0 && value !== false) || !subject.facts?.sdkV2 || !isZero(node.facts?.default)) return false;
    return subject.origin !== 'plan' || node.difference === 'removed' || !mayOverride(node, subject);
  },
};

/** Writing a zero for a computed argument overrides what the server chose. Inside a block, SDKv2 adds zeros unasked. */
function mayOverride({ facts, names }: DiffNode, { resource }: Subject): boolean {
  // Where the provider gave no answer for an attribute, it may have a default that isn't known.
  if (!facts?.configurable || (!facts.computed && facts.replace !== 'unknown')) return false;
  const written = resource.config?.argument(names);
  return typeof written === 'object' || (written !== 'unwritten' && names.length === 1);
}
