import type { Rule } from '../rule.ts';
import { isAt, loneValue } from '../scope.ts';

/** What the API uses where the argument is left out. */
const DEFAULTS: [place: RegExp, value: string | number | boolean][] = [
  [/^aws_a?lb\.client_keep_alive$/, 3600],
  [/^aws_a?lb\.xff_header_processing_mode$/, 'append'],
  [/^aws_(a?lb|elb)\.desync_mitigation_mode$/, 'defensive'],
  [/^aws_a?lb\.dns_record_client_routing_policy$/, 'any_availability_zone'],
  [/^aws_a?lb_target_group\.load_balancing_anomaly_mitigation$/, 'off'],
  [/^aws_dynamodb_table\.table_class$/, 'STANDARD'],
  [/^aws_cloudwatch_log_group\.log_group_class$/, 'STANDARD'],
  [/^aws_cloudwatch_event_(rule|target|permission)\.event_bus_name$/, 'default'],
  [/^aws_ecs_service\.propagate_tags$/, 'NONE'],
  [/^aws_ecs_service\.scheduling_strategy$/, 'REPLICA'],
  [/^aws_lambda_function\.package_type$/, 'Zip'],
  [/^aws_nat_gateway\.connectivity_type$/, 'public'],
  [/^aws_sfn_state_machine\.type$/, 'STANDARD'],
  [/^aws_kms_key\.(customer_master_key_spec)$/, 'SYMMETRIC_DEFAULT'],
  [/^google_compute_network\.network_firewall_policy_enforcement_order$/, 'AFTER_CLASSIC_FIREWALL'],
  [/^google_compute_subnetwork\.stack_type$/, 'IPV4_ONLY'],
];

export const apiDefault: Rule = {
  id: 'api-default',
  title: "The API's own default",
  class: 'server-default',
  why: 'The API uses this very value where the argument is left out, so the object is the same with it and without it.',
  where: 'A short list of AWS and Google arguments, between null and that one value.',
  remedy: 'Apply once, or write the value in the configuration.',
  types: /^(aws|google)_/,
  covers(node, subject) {
    const lone = loneValue(node);
    return DEFAULTS.some(([place, value]) => value === lone && isAt(node, subject, place));
  },
};
