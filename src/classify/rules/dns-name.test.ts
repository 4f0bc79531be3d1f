import { edit, testRule } from '../../testing/rule-tester.ts';
import { dnsName } from './dns-name.ts';

const records = (type, before, after) => edit('aws_route53_record', 'records', [before], [after], { type });

testRule(dnsName, {
  noise: {
    'a mail domain': edit('aws_sesv2_email_identity', 'email_identity', 'Example.com', 'example.com'),
    'a CAA tag': edit('aws_route53_record', 'records', ['0 ISSUE "ca.example"'], ['0 issue "ca.example"'], {
      type: 'CAA',
    }),
    'a CNAME': records('CNAME', 'LB.example.net', 'lb.example.net.'),
    'an MX': records('MX', '10 mx.example.net', '10 mx.example.net.'),
    'a digest': records('DS', '1 13 2 ABCDEF', '1 13 2 abcdef'),
  },
  real: {
    'a mail address': edit('aws_sesv2_email_identity', 'email_identity', 'Ann@example.com', 'ann@example.com'),
    'a CAA account': edit(
      'aws_route53_record',
      'records',
      ['0 issue "ca.example; id=A"'],
      ['0 issue "ca.example; id=a"'],
      { type: 'CAA' },
    ),
    'a TXT': records('TXT', 'Token.example', 'token.example'),
    'a priority': records('MX', '10 mx.example.net', '20 mx.example.net.'),
  },
});
