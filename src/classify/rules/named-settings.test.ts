import { edit, testRule } from '../../testing/rule-tester.ts';
import { namedSettings } from './named-settings.ts';

const swap = (type, name, first, second) => edit(type, name, [first, second], [second, first]);
const set = (name, value) => ({ name, value });

testRule(namedSettings, {
  noise: {
    'container variables': edit(
      'kubernetes_pod_v1',
      'spec',
      [
        {
          container: [
            {
              env: [
                { name: 'A', value: '1' },
                { name: 'B', value: '2' },
              ],
            },
          ],
        },
      ],
      [
        {
          container: [
            {
              env: [
                { name: 'B', value: '2' },
                { name: 'A', value: '1' },
              ],
            },
          ],
        },
      ],
    ),
    'Helm settings': swap('helm_release', 'set', set('image.tag', '2'), set('replicas', '3')),
  },
  real: {
    'a variable that expands another': edit(
      'kubernetes_pod_v1',
      'spec',
      [
        {
          container: [
            {
              env: [
                { name: 'A', value: '1' },
                { name: 'B', value: '$(A)' },
              ],
            },
          ],
        },
      ],
      [
        {
          container: [
            {
              env: [
                { name: 'B', value: '$(A)' },
                { name: 'A', value: '1' },
              ],
            },
          ],
        },
      ],
    ),
    'one name twice': swap('helm_release', 'set', set('a', '1'), set('a', '2')),
    'a name inside another': swap('helm_release', 'set', set('image', 'null'), set('image.tag', '2')),
    'a reference': swap('helm_release', 'set', set('a', '1'), set('b', '$a')),
  },
});
