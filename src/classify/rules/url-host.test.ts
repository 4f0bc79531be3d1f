import { edit, testRule } from '../../testing/rule-tester.ts';
import { urlHost } from './url-host.ts';

const uri = (before, after) => edit('aws_api_gateway_integration', 'uri', before, after);

testRule(urlHost, {
  noise: {
    'the host': uri('https://API.example.com/v1', 'https://api.example.com/v1'),
    'the default port': uri('https://example.com:443/v1', 'https://example.com/v1'),
  },
  real: {
    'the path': uri('https://example.com/V1', 'https://example.com/v1'),
    'another port': uri('http://example.com:443/v1', 'http://example.com/v1'),
    'a password': uri('https://a:B@example.com', 'https://a:b@example.com'),
    'a callback': edit(
      'aws_cognito_user_pool_client',
      'callback_urls',
      ['https://A.example.com'],
      ['https://a.example.com'],
    ),
  },
});
