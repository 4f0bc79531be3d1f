import { edit, testRule } from '../../testing/rule-tester.ts';
import { labelMirror } from './label-mirror.ts';

const team = { team: 'data' };

testRule(labelMirror, {
  noise: {
    'a label in effect': edit('google_compute_disk', 'terraform_labels', {}, team, { effective_labels: team }),
  },
  real: {
    'a new label': edit('google_compute_disk', 'terraform_labels', {}, team, { effective_labels: {} }),
  },
});
