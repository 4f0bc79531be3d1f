import { isMap, member, type Value } from '../../model/value.ts';
import { textsAt } from '../fields.ts';

/** An argument is `{constant_value}`, `{references}` or `{}`. Anything else is a block, or a list of blocks. */
export function isExpression(node: Value): boolean {
  if (!isMap(node)) return false;
  return (
    Object.hasOwn(node, 'constant_value') || textsAt(node, 'references').length > 0 || Object.keys(node).length === 0
  );
}

export function expressionsIn(node: Value | undefined): Value[] {
  if (Array.isArray(node)) return node.flatMap(expressionsIn);
  if (!isMap(node)) return [];
  return isExpression(node) ? [node] : Object.values(node).flatMap(expressionsIn);
}

/** Terraform follows each reference with all its prefixes (`a.b[0].id`, `a.b[0]`, `a.b`), which are left out here. */
export function referencesOf(expression: Value): string[] {
  return textsAt(expression, 'references').filter((reference, index, all) => {
    const previous = all[index - 1];
    return !previous?.startsWith(`${reference}.`) && !previous?.startsWith(`${reference}[`);
  });
}

export function constantOf(expression: Value | undefined): Value | undefined {
  return member(expression, 'constant_value');
}
