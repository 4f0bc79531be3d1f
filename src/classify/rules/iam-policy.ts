import { nameOf, pathInDocument, type DiffNode } from '../../diff/node.ts';
import { equal } from '../../model/equal.ts';
import { isEmpty } from '../../model/value.ts';
import { inDocument } from '../parsed.ts';
import type { Rule } from '../rule.ts';
import { isRepeat, loneValue, scalarText } from '../scope.ts';
import { instant, ipRange } from '../spellings.ts';
import type { Subject } from '../subject.ts';

const LIST = /^Statement(\.(Not)?(Action|Resource)|\.(Not)?Principal\.\w+|\.Condition\.[\w:]+\..+)?$/;
const ACTION = /^Statement\.(Not)?Action$/;
const AWS_PRINCIPAL = /^Statement\.(Not)?Principal\.AWS$/;
const IP_CONDITION = /^Statement\.Condition\.[\w:]*IpAddress\w*\./;
const CASELESS_CONDITION = /^Statement\.Condition\.[\w:]*IgnoreCase\w*\./;
const DATE_CONDITION = /^Statement\.Condition\.(\w+:)?Date\w+\./;
/** What follows a slash is a tag's key or the like, which some services read by case. */
const CONDITION_KEY = /^Statement\.Condition\.[\w:]+\.[\w-]+:\w+$/;

/** The key is on one side only, and the other side alone has it in another case, with the same value. */
function isRecasedKey(node: DiffNode): boolean {
  const twins = node.parent?.children?.filter((other) => nameOf(other).toLowerCase() === nameOf(node).toLowerCase());
  const [removed, added] = ['removed', 'added'].map((side) => twins?.find(({ difference }) => difference === side));
  return node.role === 'entry' && twins?.length === 2 && !!removed && !!added && equal(removed.before, added.after);
}

function placeInPolicy(node: DiffNode, subject: Subject): string {
  return inDocument(node, subject) ? (pathInDocument(node) ?? '') : '';
}

export const iamPolicy: Rule = {
  id: 'iam-policy',
  title: 'Same permissions, written another way',
  class: 'cosmetic',
  why: "IAM ignores the order of statements and of their lists, repeats in a list, and the case of action names and condition keys. It reads a lone value as a list of one, and an account id as that account's root.",
  where:
    'IAM, trust and resource policies. Resource ARNs and condition values keep their case, unless the operator ignores it.',
  remedy: 'Build the policy with `aws_iam_policy_document`, or write it as the state has it.',
  unordered: (list, subject) => LIST.test(placeInPolicy(list, subject)),
  takesOneOrMany: (node, subject) => LIST.test(placeInPolicy(node, subject)),
  spelling(text, node, subject) {
    const place = placeInPolicy(node, subject);
    if (ACTION.test(place)) return text.toLowerCase();
    if (IP_CONDITION.test(place)) return ipRange(text);
    if (CASELESS_CONDITION.test(place)) return text.includes('${') ? undefined : text.toLowerCase();
    if (DATE_CONDITION.test(place)) return instant(text);
    return AWS_PRINCIPAL.test(place) ? text.replace(/^arn:aws[\w-]*:iam::(\d{12}):root$/, '$1') : undefined;
  },
  covers(node, subject) {
    const place = placeInPolicy(node, subject);
    if (place === 'Statement.Sid') return loneValue(node) === '';
    if (place === 'Statement.Condition') return isEmpty(node.before) && isEmpty(node.after);
    if (CONDITION_KEY.test(place) && isRecasedKey(node)) return true;
    if (!LIST.test(place)) return false;
    const text = node.difference === 'changed' && place.startsWith('Statement.Condition.') && scalarText(node.before);
    return text ? text === scalarText(node.after) : isRepeat(node, ACTION.test(place));
  },
};
