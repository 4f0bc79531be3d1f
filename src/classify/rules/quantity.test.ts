import { edit, testRule } from '../../testing/rule-tester.ts';
import { quantity } from './quantity.ts';

const spec = (values) => [{ container: [{ resources: [{ limits: values }] }] }];
const limits = (before, after) => edit('kubernetes_pod_v1', 'spec', spec(before), spec(after));

testRule(quantity, {
  noise: {
    units: limits({ cpu: '500m', memory: '1Gi' }, { cpu: '0.5', memory: '1024Mi' }),
  },
  real: {
    'decimal for binary': limits({ memory: '1Gi' }, { memory: '1G' }),
    'milli for mega': limits({ memory: '1M' }, { memory: '1m' }),
  },
});
