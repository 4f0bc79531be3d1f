import { stringify } from 'yaml';
import type { DiffNode } from '../diff/node.ts';
import type { Clause, Test } from '../knowledge/known-issue.ts';
import { isEmpty, isNull, Unknown, type Value } from '../model/value.ts';
import type { Masker } from '../redact/masker.ts';

const TOO_WIDE = `# A secret or a whole block can't be quoted, so this matches other changes at the path too.
# Narrow the match before you change the class to cosmetic or server-default.
`;

/** A rules file whose one rule matches this change, as narrowly as can be said without a secret. */
export function draftRule(node: DiffNode, type: string, masker: Masker): string {
  const names = node.names.map((name) => (masker.scrub(name) === name ? name : '*'));
  const testOf = (value: Value | undefined): Test | undefined => {
    if (isNull(value) || isEmpty(value)) return { is: isNull(value) ? 'null' : 'empty' };
    if (value instanceof Unknown) return { is: 'unknown' };
    return typeof value === 'object' || masker.hides(node) || masker.scrub(String(value)) !== String(value)
      ? undefined
      : value;
  };
  const path = names.some((name) => name.includes('.')) ? names : names.join('.');
  const clause: Clause =
    node.difference === 'layout' && node.language
      ? { path, same: 'document' }
      : node.difference === 'order'
        ? { path, change: 'reordered' }
        : { path, before: testOf(node.before), after: testOf(node.after) };
  const isNarrow =
    (clause.same ?? clause.change) !== undefined || (clause.before !== undefined && clause.after !== undefined);
  const rule = {
    id: [type, ...names]
      .join('-')
      .toLowerCase()
      .replaceAll(/[^a-z0-9]+/g, '-')
      .replaceAll(/^-|-$/g, ''),
    title: 'Known noise in our estate',
    types: [type || '*'],
    match: [clause],
    class: isNarrow ? 'server-default' : 'real',
    explanation: 'Say here why this is noise for everyone on the team.',
  };
  return (isNarrow ? '' : TOO_WIDE) + stringify({ 'plansift-rules': 1, rules: [rule] });
}
