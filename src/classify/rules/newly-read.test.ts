import { testRule } from '../../testing/rule-tester.ts';
import { newlyRead } from './newly-read.ts';

testRule(newlyRead, {
  noise: {
    'a new attribute': ['aws_vpc', {}, { owner_id: '111122223333' }, { asStates: true }],
  },
  real: {
    'one that was null': ['aws_instance', { public_ip: null }, { public_ip: '192.0.2.1' }, { asStates: true }],
    'a configurable one': ['aws_vpc', {}, { enable_dns_hostnames: true }, { asStates: true }],
  },
});
