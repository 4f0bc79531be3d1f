import { edit, testRule } from '../../testing/rule-tester.ts';
import { membershipList } from './membership-list.ts';

const [a, b] = ['10.0.0.2', '10.0.1.2'];

testRule(membershipList, {
  noise: {
    ranges: edit('aws_security_group_rule', 'cidr_blocks', [a, b], [b, a]),
  },
  real: {
    'DNS servers': edit('aws_vpc_dhcp_options', 'domain_name_servers', [a, b], [b, a]),
  },
});
