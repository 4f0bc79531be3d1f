import type { Place } from '../../diff/place.ts';
import { anyOf, isAt, type Pattern } from '../places.ts';
import type { Rule } from '../rule.ts';

/** Where each part may be left out. */
const OPTIONAL_PARTS: [where: Pattern, part: RegExp][] = [
  [
    anyOf(
      'aws_(flow_log.log_destination|route53_query_log.*_group_arn|api_?gateway*_stage.*.destination_arn|datasync_task.*_group_arn)',
    ),
    /(?<=^arn:[\w-]+:logs:[\w-]+:\d+:log-group:[^:]+):\*$/,
  ],
  [anyOf('aws_route53_*.**.*zone_id'), /^\/hostedzone\//],
  [anyOf('aws_cloudwatch_metric_alarm.(extended_statistic|metric_query.metric.stat)'), /(?<=^p\d\d?)\.0+$/],
  [anyOf('aws_(athena_workgroup.**.output_location|datasync_location_*.subdirectory)'), /\/$/],
  [anyOf('aws_iam_openid_connect_provider.url'), /^https:\/\//],
  [anyOf('(aws|google|kubernetes)_*.**.*time_?zone'), /^Etc\/(?=UTC$)/],
  [anyOf('google_project_iam_*.project'), /^projects\//],
  [anyOf('(azurerm|google)_*.**.*(port_ranges?|ports)'), /(?<=^(\d+))-\1$/],
];

function optionalPart(place: Place): RegExp | undefined {
  return OPTIONAL_PARTS.find(([where]) => isAt(place, where))?.[1];
}

export const longForm: Rule = {
  id: 'long-form',
  title: 'One value, in its long and short form',
  class: 'cosmetic',
  why: 'The API or the provider takes the value with or without this part.',
  where:
    "A log group's `:*` as a destination, a zone's `/hostedzone/`, a project's `projects/`, an output folder's last slash, the `Etc/` of UTC, an OIDC provider's scheme, a percentile's `.0`, and a range of one port.",
  remedy: 'Write the form that the state has.',
  types: /^(aws|azurerm|google|kubernetes)_/,
  at: (place) => optionalPart(place) !== undefined,
  spelling: (text, { place }) => text.replace(optionalPart(place)!, ''),
};
