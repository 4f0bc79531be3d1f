import type { Place } from '../../diff/place.ts';
import { isAttribute } from '../places.ts';
import { recordType } from '../record-type.ts';
import type { Rule } from '../rule.ts';
import { ipRange } from '../spellings.ts';

const RANGES =
  /cidr|range|(address|ip|ipv6)_prefix|^prefix(es)?_list$|ip_(rules?|filter|mask)|(allowed|whitelisted|authorized)_ips|^(source|destination)(_addresses)?$/;
const ADDRESSES = /(^|_)(ip|ipv6)s?(_|$)|address/;
const RECORD_DATA = /^(records|rrdatas|content)$/;

function holdsRanges(place: Place): boolean {
  return isAttribute(place, RANGES) || place.names.at(-2) === 'source_ip';
}

export const ipNotation: Rule = {
  id: 'ip-notation',
  title: 'Same address, another notation',
  class: 'cosmetic',
  why: 'An IPv6 address is the same with its zeros written or left out, and where a range is expected a lone address is a range of one.',
  where: 'Attributes that hold addresses or ranges. Not TXT records or key prefixes.',
  remedy: 'Write the address as the state has it.',
  at: (place) => holdsRanges(place) || isAttribute(place, ADDRESSES) || isAttribute(place, RECORD_DATA),
  spelling(text, node, subject) {
    if (!/^[\da-f:.]+(\/\d+)?$/i.test(text)) return undefined;
    if (holdsRanges(node.place)) return ipRange(text);
    const isRecordData =
      isAttribute(node.place, RECORD_DATA) &&
      subject.resource.type.includes('_record') &&
      !/TXT|SPF/.test(recordType(subject));
    const range = isRecordData || isAttribute(node.place, ADDRESSES) ? ipRange(text) : undefined;
    // An interface's address means something else with a prefix length.
    return text.includes('/') ? range : range?.replace(/\/\d+$/, '');
  },
};
