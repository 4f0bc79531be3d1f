import { isNull, isZero } from '../../model/value.ts';
import type { Rule } from '../rule.ts';
import { isAttribute, loneValue } from '../scope.ts';

const PROSE = /^(description|comment|comments|notes)$/;

export const zeroValue: Rule = {
  id: 'zero-value',
  title: 'Null and zero are the same here',
  class: 'cosmetic',
  why: 'A resource built on SDKv2 reads an unset argument as `""`, `0` or `false`, so it sends the same request either way.',
  where: 'Attributes of SDKv2 resources that have no other default, and an empty description anywhere.',
  remedy: 'Apply once, or leave the argument out.',
  covers(node, { facts: type, origin }) {
    const value = loneValue(node);
    if (node.role !== 'attribute' || typeof value === 'object' || isNull(value) || !isZero(value)) return false;
    if (node.facts?.shape === 'dynamic' || !isZero(node.facts?.default)) return false;
    if (value === '' && isAttribute(node, PROSE)) return true;
    // Writing a zero for a computed argument overrides whatever the server chose.
    const overrides =
      origin === 'plan' && node.difference === 'added' && node.facts?.configurable && node.facts.computed;
    return type?.sdkV2 === true && !(overrides && value !== '');
  },
};
