import { edit, testRule } from '../../testing/rule-tester.ts';
import { providerRegion } from './provider-region.ts';

const arn = 'arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-1';

testRule(providerRegion, {
  noise: {
    'an upgrade': edit('aws_vpc', 'region', null, 'eu-west-1', { arn }),
  },
  real: {
    'another region than the ARN': edit('aws_vpc', 'region', null, 'us-east-1', { arn }),
    'a move': edit('aws_vpc', 'region', 'eu-west-1', 'us-east-1'),
  },
});
