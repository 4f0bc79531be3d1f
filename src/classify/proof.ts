import type { DiffNode } from '../diff/node.ts';
import { perPlace, type Place } from '../diff/place.ts';
import type { Rule } from './rule.ts';
import type { Subject, TypeKnowledge } from './subject.ts';

type Hook = 'covers' | 'spelling' | 'unordered' | 'takesOneOrMany';

function rulesWith(...hooks: Hook[]): (place: Place, type: TypeKnowledge) => readonly Rule[] {
  return perPlace((place, { rules, provider }) =>
    rules.filter((rule) => hooks.some((hook) => hook in rule) && (rule.at?.(place, provider) ?? true)),
  );
}

export const spellingRules = rulesWith('spelling');
export const orderRules = rulesWith('unordered');
export const oneOrManyRules = rulesWith('takesOneOrMany');

const FOR_TEXT = rulesWith('covers', 'spelling');
const FOR_ORDER = rulesWith('covers', 'unordered');
const FOR_LAYOUT = rulesWith('covers', 'takesOneOrMany');
const FOR_THE_REST = rulesWith('covers');

/** The first rule that proves a difference to be noise. */
export function provingRule(node: DiffNode, subject: Subject): Rule | undefined {
  const { difference, place } = node;
  const isText = difference === 'changed' && typeof node.before === 'string' && typeof node.after === 'string';
  const candidates = isText
    ? FOR_TEXT
    : difference === 'order'
      ? FOR_ORDER
      : difference === 'layout'
        ? FOR_LAYOUT
        : FOR_THE_REST;
  for (const rule of candidates(place, subject)) if (proves(rule, node, subject)) return rule;
  return undefined;
}

function proves(rule: Rule, node: DiffNode, subject: Subject): boolean {
  const { difference, before, after } = node;
  if (difference === 'order' && rule.unordered?.(node, subject)) return true;
  if (difference === 'layout' && !node.language && rule.takesOneOrMany?.(node, subject)) return true;
  if (difference === 'changed' && rule.spelling && typeof before === 'string' && typeof after === 'string') {
    const spelling = rule.spelling(before, node, subject);
    const alike = spelling !== undefined && spelling === rule.spelling(after, node, subject);
    if (alike && (rule.confirms?.(before, after, subject) ?? true)) return true;
  }
  return rule.covers?.(node, subject) ?? false;
}
