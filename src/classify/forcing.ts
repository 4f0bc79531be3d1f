import { pathOf, type DiffNode } from '../diff/node.ts';
import { editBetween } from '../knowledge/edit.ts';
import type { Edit } from '../model/facts.ts';
import type { Path } from '../model/path.ts';
import { loneParts } from './scope.ts';

/**
 * Whether one path leads to the other. Alignment gives an element another index than Terraform's, so indexes are passed
 * over: at worst a change is taken to force a replacement that its neighbour forces.
 */
export function liesOn(replacePath: Path, node: DiffNode): boolean {
  let depth = 0;
  for (const step of replacePath) {
    if (typeof step === 'string' && depth < node.names.length && node.names[depth++] !== step) return false;
  }
  return true;
}

/** Whether the plan names this very value, and not only something that contains it. */
export function isNamed(replacePath: Path, node: DiffNode): boolean {
  const own = pathOf(node);
  return own.length <= replacePath.length && own.every((step, depth) => step === replacePath[depth]);
}

/** Whether the provider would replace the resource for this change. */
export function forcesByFacts(node: DiffNode): boolean {
  const { facts } = node;
  if (facts?.replace === 'yes') return true;
  if (facts?.replace === 'conditional' && facts.replaceWhen.includes(editOf(node))) return true;
  return node.place.members !== undefined && loneParts(node).some(forcesByFacts);
}

function editOf(node: DiffNode): Edit {
  const whole = node.role === 'attribute' ? node : (attributeAbove(node) ?? node);
  return editBetween(whole.before, whole.after);
}

function attributeAbove({ parent }: DiffNode): DiffNode | undefined {
  return !parent || parent.role === 'attribute' ? parent : attributeAbove(parent);
}
