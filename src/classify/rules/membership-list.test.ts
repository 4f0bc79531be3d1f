import { edit, testRule } from '../../testing/rule-tester.ts';
import { membershipList } from './membership-list.ts';

const [a, b] = ['10.0.0.2', '10.0.1.2'];

testRule(membershipList, {
  noise: {
    'a repeat': edit('aws_security_group_rule', 'cidr_blocks', [a, b, a], [a, b]),
    'match criteria': edit('aws_glue_connection', 'match_criteria', ['x', 'y'], ['y', 'x']),
    ranges: edit('aws_security_group_rule', 'cidr_blocks', [a, b], [b, a]),
    permissions: edit('azurerm_key_vault_access_policy', 'secret_permissions', ['Get', 'List'], ['List', 'Get']),
    'filter values': edit('aws_ssm_association', 'targets', [{ values: [a, b] }], [{ values: [b, a] }]),
  },
  real: {
    'a repeat in place of another member': edit('aws_security_group_rule', 'cidr_blocks', [a, b], [a, a]),
    'classifiers, tried in turn': edit('aws_glue_crawler', 'classifiers', ['x', 'y'], ['y', 'x']),
    'the default certificate': edit('google_compute_target_https_proxy', 'ssl_certificates', ['x', 'y'], ['y', 'x']),
    'DNS servers': edit('aws_vpc_dhcp_options', 'domain_name_servers', [a, b], [b, a]),
    ciphers: edit('acme_proxy', 'allowed_ciphers', ['x', 'y'], ['y', 'x']),
    'steps to run': edit('google_clouddeploy_delivery_pipeline', 'actions', ['x', 'y'], ['y', 'x']),
    'Helm values': edit('helm_release', 'values', ['a: 1', 'a: 2'], ['a: 2', 'a: 1']),
  },
});
