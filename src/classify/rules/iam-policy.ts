import type { DiffNode } from '../../diff/node.ts';
import { equal } from '../../model/equal.ts';
import { isEmpty } from '../../model/value.ts';
import { inDocument } from '../parsed.ts';
import type { Rule } from '../rule.ts';
import { isRepeat, loneValue, scalarText } from '../scope.ts';
import { instant, ipRange } from '../spellings.ts';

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
  const twins = node.parent?.children?.filter(
    (other) => other.place.name.toLowerCase() === node.place.name.toLowerCase(),
  );
  const [removed, added] = ['removed', 'added'].map((side) => twins?.find(({ difference }) => difference === side));
  return node.role === 'entry' && twins?.length === 2 && !!removed && !!added && equal(removed.before, added.after);
}

export const iamPolicy: Rule = {
  id: 'iam-policy',
  title: 'Same permissions, written another way',
  class: 'cosmetic',
  why: "IAM ignores the order of statements and of their lists, repeats in a list, and the case of action names and condition keys. It reads a lone value as a list of one, and an account id as that account's root.",
  where:
    'IAM, trust and resource policies. Resource ARNs and condition values keep their case, unless the operator ignores it.',
  remedy: 'Build the policy with `aws_iam_policy_document`, or write it as the state has it.',
  at: (place) => inDocument(place) && place.inDocument.startsWith('Statement'),
  unordered: (list) => LIST.test(list.place.inDocument),
  takesOneOrMany: (node) => LIST.test(node.place.inDocument),
  spelling(text, node) {
    const path = node.place.inDocument;
    if (ACTION.test(path)) return text.toLowerCase();
    if (IP_CONDITION.test(path)) return ipRange(text);
    if (CASELESS_CONDITION.test(path)) return text.includes('${') ? undefined : text.toLowerCase();
    if (DATE_CONDITION.test(path)) return instant(text);
    return AWS_PRINCIPAL.test(path) ? text.replace(/^arn:aws[\w-]*:iam::(\d{12}):root$/, '$1') : undefined;
  },
  covers(node) {
    const path = node.place.inDocument;
    if (path === 'Statement.Sid') return loneValue(node) === '';
    if (path === 'Statement.Condition') return isEmpty(node.before) && isEmpty(node.after);
    if (CONDITION_KEY.test(path) && isRecasedKey(node)) return true;
    if (!LIST.test(path)) return false;
    const text = node.difference === 'changed' && path.startsWith('Statement.Condition.') && scalarText(node.before);
    return text ? text === scalarText(node.after) : isRepeat(node, ACTION.test(path));
  },
};
