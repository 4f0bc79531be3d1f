import { anyOf } from '../places.ts';
import type { Rule } from '../rule.ts';
import { isAt, loneValue } from '../scope.ts';

/** What the API uses where the argument is left out. */
const BY_PLACE = {
  'aws_a?lb.client_keep_alive': 3600,
  'aws_a?lb.xff_header_processing_mode': 'append',
  'aws_(a?lb|elb).desync_mitigation_mode': 'defensive',
  'aws_a?lb.dns_record_client_routing_policy': 'any_availability_zone',
  'aws_a?lb_target_group.load_balancing_anomaly_mitigation': 'off',
  'aws_a?lb_target_group.load_balancing_cross_zone_enabled': 'use_load_balancer_configuration',
  'aws_apprunner_service.network_configuration.ip_address_type': 'IPV4',
  'aws_appsync_graphql_api.api_type': 'GRAPHQL',
  'aws_appsync_graphql_api.introspection_config': 'ENABLED',
  'aws_appsync_graphql_api.visibility': 'GLOBAL',
  'aws_autoscaling_group.instance_refresh.preferences.(scale_in_protected|standby)_instances': 'Ignore',
  'aws_backup_plan.rule.schedule_expression_timezone': 'Etc/UTC',
  'aws_cloudtrail_event_data_store.billing_mode': 'EXTENDABLE_RETENTION_PRICING',
  'aws_cloudwatch_event_(rule|target|permission).event_bus_name': 'default',
  'aws_cloudwatch_log_group.log_group_class': 'STANDARD',
  'aws_codedeploy_deployment_group.outdated_instances_strategy': 'UPDATE',
  'aws_codepipeline.execution_mode': 'SUPERSEDED',
  'aws_codepipeline.pipeline_type': 'V1',
  'aws_datasync_task.options.object_tags': 'PRESERVE',
  'aws_dynamodb_table.replica.consistency_mode': 'EVENTUAL',
  'aws_dynamodb_table.table_class': 'STANDARD',
  'aws_ec2_transit_gateway.security_group_referencing_support': 'disable',
  'aws_ecs_service.propagate_tags': 'NONE',
  'aws_ecs_service.scheduling_strategy': 'REPLICA',
  'aws_(instance|launch_template).metadata_options.http_protocol_ipv6': 'disabled',
  'aws_kinesis_firehose_delivery_stream.extended_s3_configuration.custom_time_zone': 'UTC',
  'aws_kms_key.customer_master_key_spec': 'SYMMETRIC_DEFAULT',
  'aws_lambda_function.package_type': 'Zip',
  'aws_nat_gateway.connectivity_type': 'public',
  'aws_rds_cluster.scaling_configuration.seconds_before_timeout': 300,
  'aws_route53_resolver_firewall_rule.firewall_domain_redirection_action': 'INSPECT_REDIRECTION_DOMAIN',
  'aws_route53_resolver_rule.target_ip.protocol': 'Do53',
  'aws_sfn_state_machine.type': 'STANDARD',
  'aws_vpc_security_group_(in|e)gress_rule.(from|to)_port': -1,
  'azurerm_container_app.template.cooldown_period_in_seconds': 300,
  'azurerm_container_app.template.polling_interval_in_seconds': 30,
  'azurerm_container_group.sku': 'Standard',
  'azurerm_cosmosdb_sql_container.partition_key_kind': 'Hash',
  'azurerm_kubernetes_cluster.network_profile.load_balancer_profile.backend_pool_type': 'NodeIPConfiguration',
  'azurerm_kubernetes_cluster.network_profile.network_data_plane': 'azure',
  'azurerm_kubernetes_cluster.support_plan': 'KubernetesOfficial',
  'azurerm_public_ip(_prefix)?.sku_tier': 'Regional',
  'azurerm_storage_account.dns_endpoint_type': 'Standard',
  'azurerm_virtual_network.private_endpoint_vnet_policies': 'Disabled',
  'google_alloydb_cluster.cluster_type': 'PRIMARY',
  'google_bigtable_instance.cluster.node_scaling_factor': 'NodeScalingFactor1X',
  'google_(certificate_manager_dns_authorization|gke_hub_membership).location': 'global',
  'google_compute_ha_vpn_gateway.gateway_ip_version': 'IPV4',
  'google_compute_*instance_group_manager.instance_lifecycle_policy.default_action_on_failure': 'REPAIR',
  'google_compute_network.network_firewall_policy_enforcement_order': 'AFTER_CLASSIC_FIREWALL',
  'google_compute_network_peering.update_strategy': 'INDEPENDENT',
  'google_compute_router_nat.type': 'PUBLIC',
  'google_compute_subnetwork.stack_type': 'IPV4_ONLY',
  'google_container_cluster.cluster_autoscaling.autoscaling_profile': 'BALANCED',
  'google_filestore_instance.protocol': 'NFS_V3',
  'google_firestore_index.api_scope': 'ANY_API',
};

const DEFAULTS = Object.entries(BY_PLACE).map(([place, value]) => [anyOf(place), value] as const);

export const apiDefault: Rule = {
  id: 'api-default',
  title: "The API's own default",
  class: 'server-default',
  why: 'The API uses this very value where the argument is left out, so the object is the same with it and without it.',
  where:
    'A list of AWS, Azure and Google arguments, between null and that one value. No switch that opens public access is on it.',
  remedy: 'Apply once, or write the value in the configuration.',
  types: /^(aws|azurerm|google)_/,
  covers(node, subject) {
    const value = loneValue(node);
    return value !== undefined && DEFAULTS.some(([place, usual]) => usual === value && isAt(node, subject, place));
  },
};
