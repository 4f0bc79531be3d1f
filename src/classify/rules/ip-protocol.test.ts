import { edit, testRule } from '../../testing/rule-tester.ts';
import { ipProtocol } from './ip-protocol.ts';

testRule(ipProtocol, {
  noise: {
    TCP: edit('aws_network_acl_rule', 'protocol', '6', 'tcp'),
  },
  real: {
    'every protocol': edit('aws_network_acl_rule', 'protocol', '6', 'all'),
  },
});
