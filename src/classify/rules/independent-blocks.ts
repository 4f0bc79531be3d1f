import { anyOf } from '../places.ts';
import type { Rule } from '../rule.ts';
import { isAt } from '../scope.ts';

/** Every block applies, or each carries its own priority. */
const BLOCKS = anyOf(
  'aws_s3_bucket_(lifecycle|replication)_configuration.rule',
  'aws_s3_bucket.lifecycle_rule',
  'aws_s3_bucket_notification.(queue|topic|lambda_function)',
  'aws_cloudtrail.(event_selector(.data_resource)?|advanced_event_selector)',
  'aws_glue_(trigger.(actions|predicate.conditions)|crawler.*_target)',
  'aws_launch_template.(tag_specifications|block_device_mappings)',
  'aws_transfer_(user|access).home_directory_mappings',
  'aws_cloudwatch_event_target.run_command_targets',
  'aws_wafv2_web_acl_logging_configuration.redacted_fields',
  'aws_sagemaker_endpoint_configuration.production_variants',
  'aws_route53domains_registered_domain.name_server',
  'aws_ssm_(association|maintenance_window_(target|task)).targets',
  'aws_ssm_patch_baseline.(global_filter|approval_rule(.patch_filter)?)',
  'azurerm_monitor_action_group.*_receiver',
  'azurerm_monitor_metric_alert.(dynamic_)?criteria(.dimension)?',
  'azurerm_key_vault.access_policy',
  'azurerm_storage_management_policy.rule',
  'azurerm_firewall_policy_rule_collection_group.*_rule_collection',
  'google_compute_subnetwork.secondary_ip_range',
  'google_storage_bucket.lifecycle_rule',
  'kubernetes_(cluster_)?role(_v1)?.rule',
  'kubernetes_(cluster_)?role_binding(_v1)?.subject',
  'kubernetes_horizontal_pod_autoscaler*.spec.metric',
  'kubernetes_network_policy(_v1)?.spec.(ingress|egress)(.(from|to|ports))?',
  'kubernetes_service(_v1)?.spec.port',
);

export const independentBlocks: Rule = {
  id: 'independent-blocks',
  title: 'Same blocks, another order',
  class: 'cosmetic',
  why: 'The service applies every one of these blocks, or ranks them by a priority written inside. Their position means nothing.',
  where:
    'Lifecycle and replication rules, device mappings, notification targets, alert receivers, RBAC rules and subjects, network policy rules and service ports. Not lists where the first match wins, such as cache behaviors and CORS rules.',
  remedy: 'Write the blocks in the order that the state has them.',
  unordered: (list, subject) => isAt(list, subject, BLOCKS),
};
