import { edit, testRule } from '../../testing/rule-tester.ts';
import { pemLayout } from './pem-layout.ts';

const pem = '-----BEGIN PUBLIC KEY-----\nAAAA\n-----END PUBLIC KEY-----';

testRule(pemLayout, {
  noise: {
    'line ends': edit('aws_cloudfront_public_key', 'encoded_key', `${pem}\n`, pem.replaceAll('\n', '\r\n')),
  },
  real: {
    'another key': edit('aws_cloudfront_public_key', 'encoded_key', pem, pem.replace('AAAA', 'aaaa')),
    'a parameter': edit('aws_ssm_parameter', 'insecure_value', pem, `${pem}\n`),
  },
});
