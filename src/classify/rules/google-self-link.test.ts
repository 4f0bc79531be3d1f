import { edit, testRule } from '../../testing/rule-tester.ts';
import { googleSelfLink } from './google-self-link.ts';

const link = (project) => `https://www.googleapis.com/compute/v1/projects/${project}/global/networks/main`;
const change = (before, after) => edit('google_compute_route', 'network', before, after, { project: 'shop' });

testRule(googleSelfLink, {
  noise: {
    'a short name': change(link('shop'), 'main'),
    'a path': change(link('host'), 'projects/host/global/networks/main'),
  },
  real: {
    'a shared network': change(link('host'), 'main'),
    'two projects': change(link('host'), link('shop')),
    'another name': change(link('shop'), 'ain'),
  },
});
