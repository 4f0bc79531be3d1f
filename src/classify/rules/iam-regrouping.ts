import { fingerprint, hiddenParts } from '../../diff/likeness.ts';
import type { DiffNode } from '../../diff/node.ts';
import { cached } from '../../model/collections.ts';
import { isMap, member, type Value } from '../../model/value.ts';
import { inDocument } from '../parsed.ts';
import type { Rule } from '../rule.ts';

/** A policy is at most some 20 kB, but its actions times its resources can be many. */
const MAX_GRANTS = 5000;

function listOf(value: Value | undefined): (Value | undefined)[] {
  return Array.isArray(value) && value.length > 0 ? value : [value];
}

/** Each action on each resource, with all else that its statement says. */
function grantsOf(policy: Value | undefined): Set<string> | undefined {
  if (hiddenParts(policy).length > 0) return undefined;
  const grants = new Set<string>();
  for (const statement of listOf(member(policy, 'Statement'))) {
    if (!isMap(statement)) return undefined;
    const { Action, Resource, ...terms } = statement;
    const [actions, resources, rest] = [listOf(Action), listOf(Resource), fingerprint(terms)];
    if (grants.size + actions.length * resources.length > MAX_GRANTS) return undefined;
    for (const action of actions)
      for (const resource of resources) grants.add(`${fingerprint(action)} ${fingerprint(resource)} ${rest}`);
  }
  return grants;
}

function isRegrouped({ before, after }: DiffNode): boolean {
  const [first, second] = [before, after].map((policy) => listOf(member(policy, 'Statement')).length);
  if (first === second) return false;
  const [had, has] = [grantsOf(before), grantsOf(after)];
  return !!had && had.size === has?.size && [...had].every((grant) => has.has(grant));
}

const regrouped = new WeakMap<DiffNode, boolean>();

export const iamRegrouping: Rule = {
  id: 'iam-regrouping',
  title: 'Same permissions, in other statements',
  class: 'cosmetic',
  why: 'Statements were split or merged. Both policies pair the same actions with the same resources, under the same effect, principals and conditions.',
  where:
    'IAM and resource policies that are shown whole. Not `NotAction` or `NotResource` lists, whose parts mean something else apart.',
  remedy: 'Apply once.',
  types: /^aws_/,
  at: (place) => inDocument(place) && place.names[place.document!.names.length] === 'Statement',
  covers({ document }) {
    const policy = document?.children?.[0];
    return !!policy && cached(regrouped, policy, () => isRegrouped(policy));
  },
};
