import type { DiffNode } from '../../diff/node.ts';
import type { Rule } from '../rule.ts';
import { isAttribute } from '../scope.ts';

const MEMBERSHIPS = new RegExp(
  `^(${[
    '(ipv6_)?cidr_blocks|prefix_list_ids|thumbprint_list|client_id_list|subject_alternative_names',
    '(vpc_)?security_group_ids|security_groups|nsg_ids|.*_security_group_ids',
    '(source|destination)_(ranges|addresses|address_prefixes|port_ranges|ports|fqdns|tags|ip_groups)',
    '(src|dest)_ip_ranges|ip_rules|authorized_ip_ranges|(allowed|whitelisted)_(ips|cidrs|ip_ranges)',
    'allowed_(methods|headers|origins|audiences)|exposed?_headers|service_endpoints|oauth_scopes|scopes|members',
    'enabled_(cluster_log_types|cloudwatch_logs_exports|metrics)|enable_components|(not_|data_|not_data_)?actions|verbs|api_groups',
  ].join('|')})$`,
);

function holdsOnlyScalars({ before }: DiffNode): boolean {
  return Array.isArray(before) && before.some((item) => typeof item !== 'object');
}

export const membershipList: Rule = {
  id: 'membership-list',
  title: 'Same members, another order',
  class: 'cosmetic',
  why: 'The service asks only whether something is in this list: an address range, a group, a permission. No element takes priority.',
  where:
    'Lists of CIDR ranges, security groups, thumbprints, scopes, actions and the like. Not DNS servers, layers or commands.',
  remedy: 'Write the elements in the order that the state has them.',
  unordered: (list) => isAttribute(list, MEMBERSHIPS) && holdsOnlyScalars(list),
};
