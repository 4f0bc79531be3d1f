import { edit, testRule } from '../../testing/rule-tester.ts';
import { membershipList } from './membership-list.ts';

const [a, b] = ['10.0.0.2', '10.0.1.2'];

testRule(membershipList, {
  noise: {
    ranges: edit('aws_security_group_rule', 'cidr_blocks', [a, b], [b, a]),
    permissions: edit('azurerm_key_vault_access_policy', 'secret_permissions', ['Get', 'List'], ['List', 'Get']),
    'filter values': edit('aws_ssm_association', 'targets', [{ values: [a, b] }], [{ values: [b, a] }]),
  },
  real: {
    'DNS servers': edit('aws_vpc_dhcp_options', 'domain_name_servers', [a, b], [b, a]),
    ciphers: edit('acme_proxy', 'allowed_ciphers', ['x', 'y'], ['y', 'x']),
    'steps to run': edit('google_clouddeploy_delivery_pipeline', 'actions', ['x', 'y'], ['y', 'x']),
    'Helm values': edit('helm_release', 'values', ['a: 1', 'a: 2'], ['a: 2', 'a: 1']),
  },
});
