import { expect, test } from 'vitest';
import { analyzeTexts, planJson, UNKNOWN } from '../../testing/plans.ts';
import { edit, testRule } from '../../testing/rule-tester.ts';
import { unfilledComputed } from './unfilled-computed.ts';

const [before, after] = [{ target_group_arns: null }, { target_group_arns: UNKNOWN }];

testRule(unfilledComputed, {
  noise: {
    'read-only': edit('aws_lb_target_group', 'load_balancer_arns', null, UNKNOWN),
    'not configured': ['aws_autoscaling_group', before, after, { configured: [] }],
  },
  real: {
    configured: ['aws_autoscaling_group', before, after, { configured: ['target_group_arns'] }],
    'no configuration': ['aws_autoscaling_group', before, after],
    'it had a value': edit('aws_instance', 'public_ip', '192.0.2.1', UNKNOWN),
    'a mirror': ['google_compute_disk', { effective_labels: {} }, { effective_labels: UNKNOWN }, { configured: [] }],
  },
});

test.each([
  ['beside a respelling', [], 'server-default'],
  ['alone', null, 'real'],
])('a zero in a block that turns unknown %s', async (_, types, verdict) => {
  const type = 'aws_s3_bucket_server_side_encryption_configuration';
  const before = { rule: [{ bucket_key_enabled: false, blocked_encryption_types: null }] };
  const after = { rule: [{ bucket_key_enabled: UNKNOWN, blocked_encryption_types: types }] };
  const resources = [{ address: `${type}.r0`, mode: 'managed', type, name: 'r0', expressions: { rule: [{}] } }];
  const report = await analyzeTexts(
    planJson([{ type, before, after }], { configuration: { root_module: { resources } } }),
  );
  expect(report.summary.rows[0].verdict).toBe(verdict);
});
