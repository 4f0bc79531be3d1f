import type { DiffNode } from '../../diff/node.ts';
import { anyOf } from '../places.ts';
import type { Rule } from '../rule.ts';
import { isRepeat } from '../scope.ts';

/** Names that mean a set wherever they stand. */
const NAMES = anyOf(
  '(allow|allowed|allowlisted|whitelisted|authorized|permitted|trusted|denied|disallowed|blocked|exempt|exempted)_*',
  '(included?|excluded?|enabled|disabled)_*|*_to_(include|exclude|compress|remove)|*_(accept|reject)_lists?',
  '(ipv6_)?cidr_blocks|cidrs|cidr_ranges|*ip_ranges|ip_rules|ip_subnetworks|prefix_list_ids|service_endpoints',
  '(*_)?security_group_ids|security_groups|nsg_ids|service_tags|network_tags|(source|target)_service_accounts',
  '(source|src|destination|dest)_(ranges|addresses|address_(prefixes|groups)|port_ranges|ports|fqdns|(fqdn_)?tags|ip_groups|ips|urls|prefix_lists|region_codes)',
  'target_(fqdns|tags)|fqdn_tags|country_codes|region_codes|exposed?_headers|binary_media_types|match_values',
  'thumbprint_list|client_id_list|client_ids|audiences|subject_alternative_names|saml_provider_arns|account_ids',
  '(oauth_|login_|assignable_|not_|service_account_)?scopes|members|identities|admin_group_object_ids|(*_)?permissions',
  '(not_|data_|not_data_)actions|verbs|api_groups|resource_names|non_resource_urls|enable_components|resource_types',
  'notification_(arns|channels|events)|contact_(emails|groups|roles)|custom_emails|email_addresses',
  'jwt_allowed_*|*_allowed|*_site_keys|subject_alt_names|match_options|match_response_codes|notification_(prompts|channel_names)',
  'days_of_(week|month)|week_days|hours_of_day|weeks_of_month|non_key_attributes|key_opts|extended_key_usage',
);

/** Among those, a list of preferences, of columns, or of patterns where a later one can undo an earlier. */
const RANKED = /cipher|algorithm|dns_(ips|servers)|fields|columns|patterns|paths|files|redirect/;

const PLACES = anyOf(
  'aws_*.**.(accounts|shared_accounts|organizational_units|regions|edge_locations|buckets|branches|events|products|keywords)',
  'aws_*.**.(includes|excludes|exclusions|instance_ids|idp_identifiers|log_group_names|stack_names|suppressed_reasons)',
  'aws_*.**.((resource|target|guardrail_policy|database_cluster)_arns|*_arn_list|*_role_values|*_controls|input_security_groups)',
  'aws_*.**.(alarms|lifecycle_stages|resource_locations|depends_on_stack_sets|bloom_filter_columns|with_keys|cache.modes)',
  'aws_glue_(connection.match_criteria|crawler.*_target.(tables|enable_additional_metadata))',
  'aws_(budgets_budget.metrics|dlm_lifecycle_policy.**.create_rule.times)',
  'azurerm_*.**.(days|hours|minutes|months|schedule_run_days|zones|countries|geo_(locations|mappings)|emails|users|roles)',
  'azurerm_*.**.((web_)?categories|levels|(sub_)?statuses|os_types|node_taints|patterns_to_match|accepted_protocols|x_forwarded_*)',
  'azurerm_*.**.((*action_group|backend_address_pool|group|management_group|private_dns_zone|resource|subscription)_ids|resource_groups)',
  'google_*.**.((required_)?access_levels|admin_(groups|users)|asset_(names|types)|exception_principals|invokers|recipients)',
  'google_*.**.(project_numbers|retry_conditions|severities|(tag|*_name)_prefixes|target_resources|optional_components|custom_audiences)',
  'aws_*.**.(*filter|*filters|*targets|data_resource|dimensions|tags|cost_categories|criteria|condition).(values|tag_values)',
  'aws_(cloudtrail*|guardduty_filter|macie2_findings_filter|accessanalyzer_archive_rule).**.(n?eq|(not_)?(equals|matches|starts_with|ends_with)|contains)',
  'aws_cloudfront_distribution.*cache_behavior.forwarded_values.query_string_cache_keys',
  'azurerm_*.**.(dimension.values|(permissions?|privilege|service_delegation).actions|action_groups)',
  'azurerm_(firewall*|network_manager_admin_rule).**.protocols',
  'azurerm_container_registry_scope_map.actions',
  'azurerm_dns_ns_record.records',
  'azurerm_monitor_data_collection_rule.**.(streams|destinations|facility_names|log_levels|counter_specifiers)',
  'azurerm_application_gateway.**.(match.status_code|path_rule.paths|disabled_rule_group.rules)',
  'azurerm_cdn_frontdoor_*.**.(cdn_frontdoor_origin_ids|query_strings|query_string_parameters)',
  'azurerm_eventgrid_*subscription.(labels|advanced_filter.*.values)',
  'azurerm_*.**.(sticky_settings.*|x_azure_fdid|provision_after_extensions|resource_providers|network_acl_bypass_ids|private_ranges)',
  'google_*.**.(licenses|guest_os_features|source_regions|advertised_groups|auto_provisioning_locations|group_by_fields)',
  'google_*.**.(target_types|replica_names|(*_reservation|*_affinity).values|*network_interfaces?.tags|filter.event_type)',
  'google_cloud_run_v2_*.**.containers.depends_on',
  'google_cloudbuild_trigger.(tags|build.(tags|images|step.(wait_for|allow_exit_codes)))',
  'google_compute_*(firewall*|forwarding_rule).**.ports',
  'google_container_(cluster|node_pool).**.node_config.tags',
  'google_dns_record_set.rrdatas',
  'google_monitoring_uptime_check_config.selected_regions',
  'google_storage_bucket.(cors.(origin|method|response_header)|lifecycle_rule.condition.matches_*)',
  'ibm_iam_*role*.**.actions',
  'kubernetes_*.**.capabilities.(add|drop)',
  'kubernetes_*role*.rule.resources',
  'kubernetes_*webhook_configuration*.webhook.rule.(resources|operations|api_versions)',
  'kubernetes_ingress*.spec.tls.hosts',
  'kubernetes_network_policy*.spec.(policy_types|*.*.ip_block.except)',
);

function holdsScalars({ before }: DiffNode): boolean {
  return Array.isArray(before) && before.some((item) => typeof item !== 'object');
}

export const membershipList: Rule = {
  id: 'membership-list',
  title: 'Same members, another order',
  class: 'cosmetic',
  why: 'The service asks only whether something is in this list: an address range, a group, a permission. No element takes priority, and a repeat adds nothing.',
  where:
    'Allow and deny lists, filter values, CIDR ranges, security groups, scopes, permissions, recipients and the like. Not DNS servers, ciphers, layers or commands.',
  remedy: 'Write the elements in the order that the state has them.',
  at: (place) =>
    place.isSchemaValue && ((NAMES.test(place.name) && !RANKED.test(place.name)) || PLACES.test(place.dotted)),
  unordered: holdsScalars,
  covers: (node) => !!node.parent && holdsScalars(node.parent) && isRepeat(node),
};
