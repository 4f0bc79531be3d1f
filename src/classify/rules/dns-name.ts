import { anyOf, isAt } from '../places.ts';
import { recordType } from '../record-type.ts';
import type { Rule } from '../rule.ts';
import { hostName } from '../spellings.ts';

const HOST_NAMES = anyOf(
  'aws_route53_(record|zone).(alias.)?name',
  'aws_route53_(resolver_rule.domain_name|resolver_firewall_domain_list.domains)',
  'aws_route53domains_*.name_server.name',
  'aws_acm_certificate.((domain_validation_options.)?domain_name|subject_alternative_names)',
  'aws_acm_certificate(.validation_option.*domain*|_validation.validation_record_fqdns)',
  'aws_service_discovery_*_dns_namespace.name',
  'aws_sesv2_email_identity*.(email_identity|mail_from_domain)',
  'aws_ses_domain_*.(mail_from_)?domain',
  'azurerm_(private_)?dns_(cname|ns|ptr|mx|srv)_record.(records?|record.(exchange|target))',
  'google_dns_(record_set.name|managed_zone.dns_name)',
  'google_compute_managed_ssl_certificate.managed.domains',
);
/** Matched against the Host header, where a final dot is one more character. */
const HOST_HEADERS = anyOf(
  'aws_a?lb_listener_rule.condition.host_header.values',
  'aws_cloudfront_distribution.(aliases|origin.domain_name)',
  'aws_(api_gateway|apigatewayv2|appsync)_domain_name.domain_name',
  'aws_(amplify_domain_association|apprunner_custom_domain_association|vpc_dhcp_options).domain_name',
  'aws_(cognito_user_pool_domain.domain|vpc_endpoint_service.private_dns_name|*search_domain.*.custom_endpoint)',
  'aws_networkfirewall_rule_group.**.rules_source_list.targets',
  'aws_route53_health_check.fqdn',
  'aws_a?lb_listener(_rule)?.*action.redirect.host',
  'azurerm_(cdn_*custom_domain.host_name|app_service_*custom_hostname_binding.hostname)',
  'azurerm_(private_)?dns_(zone.name|*_record.(zone_)?name)',
  'azurerm_(application_gateway|cdn_frontdoor_origin|firewall*).**.(host_names?|*fqdns)',
  'google_compute_*url_map.host_rule.hosts',
);
const RECORD_DATA = /^(aws_route53_record\.records|google_dns_record_set\.rrdatas)$/;

export const dnsName: Rule = {
  id: 'dns-name',
  title: 'Same host name',
  class: 'cosmetic',
  why: 'DNS ignores case, and these services read a name as absolute with or without its final dot.',
  where:
    'Zone, record and certificate names, host conditions, and the host names, CAA tags and hex digests in records. Not TXT data.',
  remedy: 'Write the name as the state has it.',
  types: /^(aws|azurerm|google)_/,
  at: (place) => [HOST_NAMES, HOST_HEADERS, RECORD_DATA].some((pattern) => isAt(place, pattern)),
  spelling(text, node, subject) {
    if (isAt(node.place, HOST_NAMES)) return hostName(text);
    if (isAt(node.place, HOST_HEADERS)) return text.toLowerCase();

    const type = recordType(subject);
    if (/^(DS|SSHFP|TLSA)$/.test(type)) return text.toLowerCase();
    if (type === 'CAA') return text.replace(/^\d+ \w+/, (tag) => tag.toLowerCase());
    if (!/^(CNAME|MX|NS|PTR|SRV)$/.test(type)) return undefined;
    const start = text.lastIndexOf(' ') + 1;
    const host = hostName(text.slice(start));
    return host && text.slice(0, start) + host;
  },
};
