import { edit, testRule } from '../../testing/rule-tester.ts';
import { ipNotation } from './ip-notation.ts';

testRule(ipNotation, {
  noise: {
    'a range of one': edit('acme_firewall', 'ip_range', '192.0.2.1/32', '192.0.2.1'),
    IPv6: edit('acme_host', 'ipv6_address', '2001:0DB8:0:0:0:0:0:1', '2001:db8::1'),
    'a range among addresses': edit('aws_wafv2_ip_set', 'addresses', ['2001:0db8::/32'], ['2001:db8::/32']),
  },
  real: {
    'a wider range': edit('acme_firewall', 'ip_range', '192.0.2.0/24', '192.0.2.0'),
    'TXT data': edit('aws_route53_record', 'records', ['2001:db8::1'], ['2001:db8:0::1'], { type: 'TXT' }),
    'a key prefix': edit('aws_s3_bucket_logging', 'target_prefix', '192.0.2.1', '192.0.2.1/32'),
    'a description': edit('aws_security_group', 'description', '2001:db8::1', '2001:DB8::1'),
  },
});
