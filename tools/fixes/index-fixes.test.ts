import { expect, it } from 'vitest';
import { readChangelog } from './changelog.ts';
import { indexFixes } from './index-fixes.ts';

const PATHS = ['name', 'size', 'disk', 'disk.size', 'disk.type', 'force_new_boot'];
const vocabulary = { types: ['google_compute_vm'], paths: (type) => (type === 'google_compute_vm' ? PATHS : []) };
const fixesIn = (markdown) => indexFixes('google', readChangelog(markdown), vocabulary).get('google_compute_vm') ?? [];
const read = (text) => fixesIn(`## 1.0.0\n* ${text}`).map(([attribute, kind]) => `${attribute} ${kind}`);

it.each([
  ['`google_compute_vm`: fixed a permadiff on `size`', 'size permanent-diff'],
  ['`google_compute_vm`: `size` in the `disk` block no longer forces a new resource', 'disk.size forced-replacement'],
  ['changes to `google_compute_vm.disk.0.type` were silently ignored by in-place updates', 'disk.type update-ignored'],
  ['compute: the size field can now be updated', 'size forced-replacement'],
])('reads "%s"', (text, expected) => {
  expect(read(text)).toEqual([expected]);
});

it.each([
  '`google_compute_vm`: changing `name` now forces a new resource',
  '`google_compute_vm`: fixed a crash when updating `size` in place',
  '`google_compute_vm`: fixed the validation of `force_new_boot`',
  '`google_compute_vm`: fixed a permadiff on `colour`',
  '`google_compute_other`: fixed a permadiff on `size`',
  'data source `google_compute_vm`: fixed a permadiff on `size`',
])('leaves out "%s"', (text) => {
  expect(read(text)).toEqual([]);
});

it('lists released fixes newest first, linked to their pull request or release', () => {
  const line = '* `google_compute_vm`: fixed a permadiff on `size`';
  const repository = 'https://github.com/hashicorp/terraform-provider-google';
  const changelog = [
    '## 2.0.0 (Unreleased)',
    line,
    '## 1.9.0',
    line,
    '## 1.10.0',
    `${line} ([#7](${repository}/pull/7))`,
  ];
  expect(fixesIn(changelog.join('\n'))).toEqual([
    ['size', 'permanent-diff', '1.10.0', `${repository}/issues/7`],
    ['size', 'permanent-diff', '1.9.0', `${repository}/releases/tag/v1.9.0`],
  ]);
});
