import { isAttribute } from '../places.ts';
import type { Rule } from '../rule.ts';

const NUMBERS = new Map(
  Object.entries({ all: '-1', icmp: '1', tcp: '6', udp: '17', esp: '50', ah: '51', icmpv6: '58', sctp: '132' }),
);

export const ipProtocol: Rule = {
  id: 'ip-protocol',
  title: 'Same protocol, by name and by number',
  class: 'cosmetic',
  why: 'Firewall rules take a protocol by name or by its IANA number.',
  where: 'Security group, network ACL and firewall rules.',
  remedy: 'Write the protocol as the state has it.',
  types: /^(aws_.*(security_group|network_acl)|google_compute_.*firewall)/,
  at: (place) => isAttribute(place, /^(ip_)?protocol$/),
  spelling: (text) => NUMBERS.get(text.toLowerCase()) ?? text,
};
