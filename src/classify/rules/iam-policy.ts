import { pathInDocument, type DiffNode } from '../../diff/node.ts';
import { inDocument } from '../parsed.ts';
import type { Rule } from '../rule.ts';
import { isRepeat, loneValue, scalarText } from '../scope.ts';
import type { Subject } from '../subject.ts';

const LIST = /^Statement(\.(Not)?(Action|Resource)|\.(Not)?Principal\.\w+|\.Condition\.[\w:]+\..+)?$/;
const ACTION = /^Statement\.(Not)?Action$/;
const AWS_PRINCIPAL = /^Statement\.(Not)?Principal\.AWS$/;

function placeInPolicy(node: DiffNode, subject: Subject): string {
  return inDocument(node, subject) ? (pathInDocument(node) ?? '') : '';
}

export const iamPolicy: Rule = {
  id: 'iam-policy',
  title: 'Same permissions, written another way',
  class: 'cosmetic',
  why: "IAM ignores the order of statements and of their lists, repeats in a list, and the case of action names. It reads a lone value as a list of one, and an account id as that account's root.",
  where: 'IAM, trust and resource policies. Resource ARNs and condition values keep their case.',
  remedy: 'Build the policy with `aws_iam_policy_document`, or write it as the state has it.',
  unordered: (list, subject) => LIST.test(placeInPolicy(list, subject)),
  takesOneOrMany: (node, subject) => LIST.test(placeInPolicy(node, subject)),
  spelling(text, node, subject) {
    const place = placeInPolicy(node, subject);
    if (ACTION.test(place)) return text.toLowerCase();
    return AWS_PRINCIPAL.test(place) ? text.replace(/^arn:aws[\w-]*:iam::(\d{12}):root$/, '$1') : undefined;
  },
  covers(node, subject) {
    const place = placeInPolicy(node, subject);
    if (place === 'Statement.Sid') return loneValue(node) === '';
    if (!LIST.test(place)) return false;
    const text = node.difference === 'changed' && place.startsWith('Statement.Condition.') && scalarText(node.before);
    return text ? text === scalarText(node.after) : isRepeat(node);
  },
};
