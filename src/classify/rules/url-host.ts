import { anyOf, isAt } from '../places.ts';
import type { Rule } from '../rule.ts';

const CALLED = anyOf(
  'aws_(api_gateway_integration.uri|apigatewayv2_integration.integration_uri)',
  'aws_(cloudwatch_event_api_destination.invocation_endpoint|sns_topic_subscription.endpoint)',
  'aws_(appsync_datasource.http_config.endpoint|kinesis_firehose_delivery_stream.http_endpoint_configuration.url)',
  'azurerm_(monitor_*.**.service_uri|eventgrid_*.webhook_endpoint.url|api_management_backend.url)',
  'google_(cloud_scheduler_job.http_target.uri|pubsub_subscription.push_config.push_endpoint)',
);
const ORIGIN = /^(https?):\/\/([a-z\d.-]+)(?::(\d+))?(?=[/?]|$)/i;

export const urlHost: Rule = {
  id: 'url-host',
  title: 'Same endpoint',
  class: 'cosmetic',
  why: "A request goes to the same place whatever the case of the URL's host, and whether or not the default port is written.",
  where:
    'URLs that a service calls. Not their paths, nor callback URLs, issuers and CORS origins, which are compared as text.',
  remedy: 'Write the URL as the state has it.',
  types: /^(aws|azurerm|google)_/,
  at: (place) => isAt(place, CALLED),
  spelling(text) {
    const [origin, scheme = '', host, port] = ORIGIN.exec(text) ?? [];
    if (!origin) return undefined;
    const usualPort = scheme.toLowerCase() === 'https' ? 443 : 80;
    return `${scheme}://${host}:${port ?? usualPort}`.toLowerCase() + text.slice(origin.length);
  },
};
