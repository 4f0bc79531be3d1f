import { expect, test } from 'vitest';
import { analyzeFixture } from '../../testing/fixtures.ts';
import { analyzeTexts, planText } from '../../testing/plans.ts';

function causesIn({ summary: { rows } }) {
  const caused = rows.filter(({ causes }) => causes);
  return Object.fromEntries(
    caused.map(({ address, causes }) => [
      address,
      causes.map(({ row, certain }) => `${certain ? '' : '?'}${rows[row].address}`).join(),
    ]),
  );
}

const CHAIN = {
  'data.aws_iam_policy_document.read_ledger': 'aws_s3_bucket.ledger',
  'aws_iam_policy.read_ledger': 'data.aws_iam_policy_document.read_ledger',
  'aws_iam_role_policy_attachment.renamed': 'aws_iam_policy.renamed',
  'aws_sns_topic_subscription.audit': 'aws_sns_topic.alerts',
  'aws_cloudwatch_event_target.throttles': 'aws_sns_topic.alerts',
  'aws_ssm_parameter.stream': 'aws_dynamodb_table.entries',
};

test('the configuration gives each knock-on change its cause', async () => {
  expect(causesIn(await analyzeFixture('aws-iam-chain', 'plan.json'))).toEqual(CHAIN);
});

test('a text plan gives the same causes, as probable', async () => {
  const probable = Object.fromEntries(Object.entries(CHAIN).map(([address, cause]) => [address, `?${cause}`]));
  expect(causesIn(await analyzeFixture('aws-iam-chain', 'plan.txt'))).toEqual(probable);
});

const READ = `  # data.acme_ip.this will be read during apply
  # (depends on a resource or a module with changes pending)
 <= data "acme_ip" "this" {
      + ip = (known after apply)
    }

`;
const withFollowers = (body, output = '(known after apply)') =>
  `${READ}${planText('aws_security_group_rule', body)}\nChanges to Outputs:\n  ~ ip = "192.0.2.1" -> ${output}\n`;
const NOISE = '+ prefix_list_ids = []';
const NEEDLESS = '~ cidr_blocks = [ # forces replacement\n  - "10.0.0.0/8",\n    "11.0.0.0/8",\n  + "10.0.0.0/8",\n  ]';

test.each([
  ['noise', withFollowers(NOISE), 'cosmetic', 'cosmetic', 'noise'],
  ['a real change', withFollowers('~ description = "a" -> "b"'), 'real', 'real', 'real'],
  ['a needless replacement', withFollowers(NEEDLESS), 'real', 'real', 'danger'],
  ['noise, with a new known value', withFollowers(NOISE, '"192.0.2.2"'), 'cosmetic', 'real', 'real'],
  [
    'noise in a plan that is cut short',
    withFollowers(NOISE).replace('1 to change', '2 to change'),
    'real',
    'real',
    'incomplete',
  ],
])('a read and an output that follow from %s', async (_, text, read, output, tone) => {
  const { rows, headline } = (await analyzeTexts(text)).summary;
  expect(rows.find(({ action }) => action === 'read').verdict).toBe(read);
  expect(rows.find(({ section }) => section === 'outputs').verdict).toBe(output);
  expect(headline.tone).toBe(tone);
});

test('an output that turns unknown with no possible source is real', async () => {
  const { rows } = (await analyzeTexts(withFollowers(NOISE).replace(READ, ''))).summary;
  expect(rows.map(({ verdict }) => verdict)).toEqual(['cosmetic', 'real']);
});
