import type { Rule } from '../rule.ts';
import { isAttribute } from '../scope.ts';
import { ipRange } from '../spellings.ts';

const RANGES =
  /cidr|range|prefix|ip_(rules?|filter|mask)|(allowed|whitelisted|authorized)_ips|^(source|destination)(_addresses)?$/;
const ADDRESSES = /ip|address|^(records|rrdatas|content)$/;

export const ipNotation: Rule = {
  id: 'ip-notation',
  title: 'Same address, another notation',
  class: 'cosmetic',
  why: 'An IPv6 address is the same with its zeros written or left out, and where a range is expected a lone address is a range of one.',
  where: 'Attributes that hold addresses or ranges.',
  remedy: 'Write the address as the state has it.',
  spelling(text, node, { resource }) {
    if (isAttribute(node, RANGES)) return ipRange(text);
    const isAddress = isAttribute(node, ADDRESSES) && (node.step !== 'content' || resource.type.endsWith('_record'));
    return isAddress && !text.includes('/') ? ipRange(text) : undefined;
  },
};
