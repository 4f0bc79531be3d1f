import { edit, testRule } from '../../testing/rule-tester.ts';
import { ipNotation } from './ip-notation.ts';

testRule(ipNotation, {
  noise: {
    'a range of one': edit('acme_firewall', 'ip_range', '192.0.2.1/32', '192.0.2.1'),
    IPv6: edit('acme_host', 'ipv6_address', '2001:0DB8:0:0:0:0:0:1', '2001:db8::1'),
  },
  real: {
    'a wider range': edit('acme_firewall', 'ip_range', '192.0.2.0/24', '192.0.2.0'),
  },
});
