import { isZero } from '../../model/value.ts';
import { anyOf, isAt, type Pattern } from '../places.ts';
import type { Rule } from '../rule.ts';
import { scalarText, steadySibling } from '../scope.ts';

/** The member beside it that each argument defaults to. */
const SIBLINGS: [where: Pattern, sibling: string][] = [
  [anyOf('aws_cloudwatch_metric_alarm.datapoints_to_alarm'), 'evaluation_periods'],
  [anyOf('aws_ecs_service.service_connect_configuration.service.discovery_name'), 'port_name'],
  [anyOf('kubernetes_service(_v1)?.spec.port.target_port'), 'port'],
];

export const siblingDefault: Rule = {
  id: 'sibling-default',
  title: 'The default, taken from another argument',
  class: 'server-default',
  why: 'Where this argument is left out the API copies another, which has this very value on both sides.',
  where: "An alarm's datapoints, a Service Connect discovery name and a Kubernetes service's target port.",
  remedy: 'Apply once, or write the value in the configuration.',
  types: /^(aws_cloudwatch_metric_alarm|aws_ecs_service|kubernetes_service(_v1)?)$/,
  covers(node) {
    const written = scalarText(isZero(node.before) ? node.after : isZero(node.after) ? node.before : undefined);
    if (written === undefined) return false;
    return SIBLINGS.some(
      ([where, name]) => isAt(node.place, where) && written === scalarText(steadySibling(node, name)),
    );
  },
};
