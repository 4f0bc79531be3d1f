import type { Rule } from '../rule.ts';
import { isAt, priorText } from '../scope.ts';
import { hostName } from '../spellings.ts';
import type { Subject } from '../subject.ts';

const HOST_NAMES = new RegExp(
  `^(${[
    String.raw`aws_route53_(record|zone)\.(alias\.)?name`,
    String.raw`aws_route53_resolver_rule\.domain_name`,
    String.raw`aws_acm_certificate\.(domain_name|subject_alternative_names)`,
    String.raw`aws_ses_domain_\w+\.domain`,
    String.raw`azurerm_(private_)?dns_(cname|ns|ptr|mx|srv)_record\.(records?|record\.(exchange|target))`,
    String.raw`google_dns_(record_set\.name|managed_zone\.dns_name)`,
    String.raw`google_compute_managed_ssl_certificate\.managed\.domains`,
  ].join('|')})$`,
);
/** Matched against the Host header, where a final dot is one more character. */
const HOST_HEADERS = /^(aws_a?lb_listener_rule\.condition\.host_header\.values|aws_cloudfront_distribution\.aliases)$/;
const RECORD_DATA = /^(aws_route53_record\.records|google_dns_record_set\.rrdatas)$/;

/** A text plan hides the record's type, but its id holds it. */
function pointsAtHosts(subject: Subject): boolean {
  const type = priorText(subject, 'type') || /.*[_/]([A-Z]{1,5})(?:_|$)/.exec(priorText(subject, 'id'))?.[1];
  return /^(CNAME|MX|NS|PTR|SRV)$/.test(type ?? '');
}

export const dnsName: Rule = {
  id: 'dns-name',
  title: 'Same host name',
  class: 'cosmetic',
  why: 'DNS ignores case, and these services read a name as absolute with or without its final dot.',
  where:
    'Zone, record and certificate names, host conditions, and the data of CNAME, MX, NS, PTR and SRV records. Not TXT data.',
  remedy: 'Write the name as the state has it.',
  types: /^(aws|azurerm|google)_/,
  spelling(text, node, subject) {
    if (isAt(node, subject, HOST_NAMES)) return hostName(text);
    if (isAt(node, subject, HOST_HEADERS)) return text.toLowerCase();
    if (!isAt(node, subject, RECORD_DATA) || !pointsAtHosts(subject)) return undefined;
    const start = text.lastIndexOf(' ') + 1;
    const host = hostName(text.slice(start));
    return host && text.slice(0, start) + host;
  },
};
