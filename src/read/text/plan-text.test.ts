import { describe, expect, it } from 'vitest';
import { readPlanText } from './plan-text.ts';

const update = (name, value = 2) => `  # a_b.${name} will be updated in-place
  ~ resource "a_b" "${name}" {
        id   = "x"
      ~ size = 1 -> ${value}
    }
`;
const footer = (changes) => `Plan: 0 to add, ${changes} to change, 0 to destroy.\n`;
const plan = (...resources) =>
  `Terraform will perform the following actions:\n\n${resources.join('\n')}\n${footer(resources.length)}`;
const PLAN = plan(update('c'));
const HCL = '# main.tf is below\nresource "a_b" "c" {\n  size = 2\n  name = var.name\n}\n';

const levels = (text) => readPlanText(text).notices.map(({ level }) => level);
const addresses = (text) => readPlanText(text).resources.map(({ address }) => address);

describe('headers', () => {
  it.each([
    ['a_b.c (deposed object 1f) will be destroyed', '-', { action: 'delete', deposed: '1f' }],
    ['a_b.c["x will be created"] will be destroyed', '-', { action: 'delete', address: 'a_b.c["x will be created"]' }],
    [
      'a_b.c will be destroyed\n# (because module.m["k"] is not in configuration)',
      '-',
      { reason: 'delete_because_no_module' },
    ],
    [
      'a_b.c must be replaced, but the existing object will not be destroyed',
      '+/.',
      { action: 'replace', oldObject: 'kept' },
    ],
    ['a_b.c was deferred\n# (because a prerequisite is deferred)', '+', { action: 'create', deferred: true }],
    [
      'a_b.c will be imported\n# imported using resource identity: {\n#   "a": 1\n# }',
      '',
      { action: 'no-op', importId: '' },
    ],
    ['a_b.c will be frozen', '~', { action: 'unknown' }],
    ['a_b.c will be updated in-place', '-', { action: 'unknown' }],
  ])('reads %j over the marker %j', (header, marker, expected) => {
    expect(readPlanText(`# ${header}\n${marker} resource "a_b" "c" {\n}`).resources).toMatchObject([expected]);
  });

  it('keeps a resource whose body is missing', () => {
    expect(readPlanText('# a_b.c will be destroyed\n# a_b.d must be replaced').resources).toMatchObject([
      { address: 'a_b.c', type: 'a_b', action: 'delete', partial: true },
      { address: 'a_b.d', action: 'replace', partial: true },
    ]);
  });
});

describe('pastes', () => {
  it.each([
    ['lost indentation and a lost #', PLAN.replace(/^ *(# )?/gm, '')],
    ['non-breaking spaces', PLAN.replaceAll(' ', '\u00a0')],
    ['HTML entities', PLAN.replaceAll('"', '&quot;').replaceAll('>', '&gt;')],
    ['doubled line ends', PLAN.replaceAll('\n', '\n\n')],
    ['a fence on its first line', `\`\`\`${update('c')}${footer(1)}\`\`\``],
    ['an issue round it', `### Affected\n- a_b.c\n\n${HCL}\n\`\`\`\n${PLAN}\`\`\`\n- a_b.d\n${HCL}`],
    [
      'line numbers above its lines',
      PLAN.split('\n')
        .map((line, at) => `${at + 1}\n${line}`)
        .join('\n'),
    ],
    ['curled quotes', PLAN.replace(/"(.*?)"/g, '“$1”')],
    ['a second printing', `${PLAN}\n${PLAN.replace(/^/gm, '  ')}`],
    ['its totals quoted above and below', `${footer(1)}${PLAN}${footer(1)}`],
    ['the exit code for changes', `${PLAN}Error: Process completed with exit code 2.`],
  ])('reads the same plan with %s', (_, text) => {
    expect(readPlanText(text)).toEqual(readPlanText(PLAN));
  });

  it.each([
    ['source code', HCL],
    [
      'a diff of source code',
      `diff --git a/m.tf b/m.tf\n--- a/m.tf\n+++ b/m.tf\n@@ -1 +1 @@\n resource "a_b" "c" {\n-  size = 1\n+  size = 2\n }\n`,
    ],
    ['a state', '# a_b.c:\nresource "a_b" "c" {\n    id = "x"\n}'],
    ['prose', 'I think a_b.c will be destroyed.\n- one\n- two\nError: no idea'],
    ['nothing', ''],
  ])('finds no plan in %s', (_, text) => {
    expect(readPlanText(text)).toBeUndefined();
  });

  it('reads an output with a fence on its line', () => {
    const text = `${PLAN}\nChanges to Outputs:\n  + size = 2`;
    expect(readPlanText(`\`\`\`${text}\`\`\``)).toEqual(readPlanText(text));
  });

  it('takes the tool and the provider versions from the log', () => {
    const { source, providerVersions } = readPlanText(
      `OpenTofu v1.11.0\n+ provider registry.opentofu.org/x/a v1.2.3\n${PLAN}`,
    );
    expect([source.tool, providerVersions.get('a')]).toEqual(['OpenTofu 1.11.0', '1.2.3']);
  });
});

describe('lines that a terminal wrapped', () => {
  const [OLD, NEW] = ['first0secret', 'second0secret0of0some0length0and0more=='];
  const inPlan = (lines) => PLAN.replace(/.*size.*/, lines);
  const wrap = (text, width) => text.replace(new RegExp(`.{${width}}(?=.)`, 'g'), '$&\n');

  it.each([
    ['a value', `      ~ key = "${OLD}" -> "${NEW}"`, inPlan],
    ['an element', `          + "${NEW}",`, (line) => inPlan(`      ~ key = [\n${line}\n        ]`)],
    ['a heredoc', `          + KEY=${NEW}`, (line) => inPlan(`      ~ key = <<-EOT\n${line}\n        EOT`)],
    ['a value of 0.11', `      key: "${OLD}" => "${NEW}"`, (line) => `~ a_b.c\n${line}\n\n${footer(1)}`],
  ])('%s is read whole, so that it can be masked, and stays in doubt', (_, line, within) => {
    const [whole] = readPlanText(within(line)).resources;
    for (let width = 16; width < line.length - 1; width++) {
      // A line that starts with ">" is taken for a Markdown quotation.
      if (wrap(line, width).includes('\n>')) continue;
      const { resources, notices } = readPlanText(within(wrap(line, width)));
      expect(resources).toEqual([{ ...whole, partial: true }]);
      expect(notices).toMatchObject([{ level: 'incomplete', lines: ['a_b.c'] }]);
    }
  });
});

describe('parts of a plan', () => {
  it('reads a resource with no header, and nothing of the issue after it', () => {
    const text = `${update('c').replace(/.*\n/, '')}\nAffected:\n- a_b.d\n${HCL}`;
    const [resource, ...others] = readPlanText(text).resources;
    expect([resource.address, resource.partial, others]).toEqual(['a_b.c', undefined, []]);
    expect(levels(text)).toEqual(['incomplete']);
  });

  it('reads a fragment with the unchanged lines round it', () => {
    const text = `I get this:\n    type = "SCRATCH"\n  ~ size = 0 -> 375 # forces replacement\n    mode = "RW"\n  }\n\n${HCL}`;
    expect(readPlanText(text).resources).toEqual([
      {
        address: '',
        module: '',
        mode: 'managed',
        type: '',
        provider: '',
        action: 'replace',
        before: { type: 'SCRATCH', size: 0, mode: 'RW' },
        after: { type: 'SCRATCH', size: 375, mode: 'RW' },
        replacePaths: [['size']],
      },
    ]);
    expect(levels(text)).toEqual(['incomplete']);
  });

  it('reads a lone added attribute', () => {
    expect(readPlanText('+ tags = []').resources).toMatchObject([{ action: 'update', after: { tags: [] } }]);
  });

  it('leaves out a fragment quoted beside a whole plan, and says so', () => {
    const { resources, notices } = readPlanText(`${PLAN}\nMine has:\n  ~ size = 3 -> 4`);
    expect(resources).toHaveLength(1);
    expect(notices).toMatchObject([{ level: 'warning', lines: ['~ size = 3 -> 4'] }]);
  });
});

describe('several plans', () => {
  it('keeps two that differ, and says so', () => {
    const text = PLAN + plan(update('c', 3));
    expect([addresses(text), levels(text)]).toEqual([['a_b.c', 'a_b.c'], ['warning']]);
  });

  it('lists a plan once where only one printing shows drift', () => {
    const drift = update('d').replace('will be updated in-place', 'has changed');
    const text = `${PLAN}Note: Objects have changed outside of Terraform\n${drift}${PLAN}`;
    expect(readPlanText(text)).toMatchObject({
      resources: [{ address: 'a_b.c' }],
      drift: [{ address: 'a_b.d' }],
      notices: [],
    });
  });

  it('keeps the projects of an Atlantis comment apart', () => {
    const text = ['dev', 'prod']
      .map((dir, n) => `### ${n + 1}. dir: \`${dir}\` workspace: \`default\`\n${PLAN}`)
      .join('');
    expect(readPlanText(text)).toMatchObject({ resources: [{ unit: 'dev' }, { unit: 'prod' }], notices: [] });
  });
});

describe('completeness', () => {
  const inUnit = (unit, text) => text.replace(/^/gm, `10:00:00.000 STDOUT [${unit}] terraform: `);

  it.each([
    ['a count that disagrees', update('c') + footer(2)],
    ['totals alone', footer(1)],
    ['a targeted plan', `${PLAN}│ Warning: Resource targeting is in effect`],
    ['a failed plan', 'Planning failed. Terraform encountered an error while generating this plan.'],
    ['drift with nothing after it', update('c').replace('will be updated in-place', 'has changed')],
    ['outputs that are cut off', `${PLAN}\nChanges to Outputs:\n  + list = [`],
    ['a unit that fails', `${inUnit('a', PLAN)}\n${inUnit('b', 'Error: No valid credential sources found')}`],
    ['a later run that stops', `${PLAN}a_b.d: Refreshing state... [id=1]`],
  ])('is incomplete with %s', (_, text) => {
    expect(levels(text)).toEqual(['incomplete']);
  });

  it('only warns of an error at apply', () => {
    const { notices } = readPlanText(
      `${PLAN}a_b.c: Modifying...\n│ Error: too big\n│\n│   with a_b.c,\n│   4: key = "secret"`,
    );
    expect(notices).toMatchObject([{ level: 'warning', lines: ['Error: too big, with a_b.c'] }]);
  });
});
