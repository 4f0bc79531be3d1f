import { describe, expect, it } from 'vitest';
import { InputError, LIMITS } from '../../model/input.ts';
import { ExactNumber, NotShown, Printed, REST, Sensitive, UNKNOWN } from '../../model/value.ts';
import { readPlanText } from './plan-text.ts';

function read(body) {
  const plan = readPlanText(
    `  # a_b.c must be replaced\n-/+ resource "a_b" "c" {${body}\n    }\n\nPlan: 1 to add, 0 to change, 1 to destroy.`,
  );
  return { ...plan.resources[0], lines: plan.notices.flatMap((notice) => notice.lines) };
}

const flattened = (body) => body.replace(/^ +/gm, '');

describe('values', () => {
  it.each([
    ['an edit', '~ k = "a -> b" -> "# c"', { k: 'a -> b' }, { k: '# c' }],
    ['an addition', '+ k = true', {}, { k: true }],
    ['a removal', '- k = 1.5 -> null', { k: 1.5 }, { k: null }],
    ['an unknown', '~ k = [] -> (known after apply)', { k: [] }, { k: UNKNOWN }],
    ["Go's escapes", String.raw`+ k = "\x1b\t\u00e9\\\""`, {}, { k: '\x1b\té\\"' }],
    ['a long number', '+ k = 9007199254740993', {}, { k: new ExactNumber('9007199254740993') }],
    ['a removed map key', '~ k = {\n- "a" = "1" -> null\n}', { k: { a: '1' } }, { k: {} }],
    ['a change of type', '~ k = {\n- a = 1\n} -> [\n+ 1,\n]', { k: { a: 1 } }, { k: [1] }],
    ['list edits', '~ k = [\n"a",\n- "b",\n~ "c" -> "d",\n]', { k: ['a', 'b', 'c'] }, { k: ['a', 'd'] }],
    ['a list on one line', '~ k = ["a"] -> ["a", 1]', { k: ['a'] }, { k: ['a', 1] }],
    ['blocks', '- k {\n- a = 1 -> null\n}\n+ k {}', { k: [{ a: 1 }] }, { k: [{}] }],
    ['labelled blocks', '~ k "x" {\n~ a = 1 -> 2\n}', { k: { x: { a: 1 } } }, { k: { x: { a: 2 } } }],
    [
      'blocks that turn unknown',
      '~ k (known after apply)\n- k {\n- a = 1 -> null\n}',
      { k: [{ a: 1 }] },
      { k: UNKNOWN },
    ],
    ['a key removed and added', '+ k = 2\n- k = 1 -> null', { k: 1 }, { k: 2 }],
    ['a write-only attribute', '~ k = (write-only attribute)', { k: null }, { k: null }],
  ])('reads %s', (_, body, before, after) => {
    const change = read(`\n${body}`);
    expect([change.before, change.after, change.partial]).toEqual([before, after, undefined]);
  });

  it('gives both sides one instance of what is unchanged or hidden', () => {
    const { before, after } = read(`
        tags = {
            "a" = "1"
        }
      ~ list = [
            # (3 unchanged elements hidden)
          + "d",
        ]
        # (2 unchanged attributes hidden)

        # (1 unchanged block hidden)`);
    expect(after.tags).toBe(before.tags);
    expect(after.list[0]).toBe(before.list[0]);
    expect(after[REST]).toBe(before[REST]);
    expect([before.list[0], before[REST]]).toEqual([new NotShown(3), new NotShown(2, 1)]);
  });

  it.each(['~ k = "***" -> "***"', '~ k = [\n- "***",\n+ "***",\n]'])(
    'keeps apart sides that print alike: %j',
    (body) => {
      const { before, after } = read(`\n${body}`);
      const [[old], [next]] = [[before.k].flat(), [after.k].flat()];
      expect(old).toStrictEqual(new Printed('text', '***'));
      expect(next).not.toBe(old);
    },
  );

  it('records what forces replacement, and which names are blocks', () => {
    const { replacePaths, blocks } = read(`
      + zones = [
          + "a",
        ] # forces replacement
      - disk { # forces replacement
        }
        disk {
        }
      ~ disk {
          ~ key {
              ~ size = 0 -> 375 # forces replacement
            }
        }
      ~ policy = jsonencode(
          ~ [ # forces replacement
              + 1,
            ]
        )`);
    expect(replacePaths).toEqual([['zones'], ['disk', 0], ['disk', 1, 'key', 0, 'size'], ['policy']]);
    expect(blocks).toEqual(new Set(['disk', 'disk.key']));
  });

  it('refuses nesting past the limit', () => {
    expect(() => read('\n~ k {'.repeat(LIMITS.nesting))).toThrow(InputError);
    expect(read('\n~ k {'.repeat(LIMITS.nesting - 1) + '\n}'.repeat(LIMITS.nesting - 1)).partial).toBeUndefined();
  });
});

describe('secrets', () => {
  const BLOCK =
    '# At least one attribute in this block is (or was) sensitive,\n# so its contents will not be displayed.';

  it.each([
    ['k = (sensitive value)', true],
    ['~ k = (sensitive value)', false],
    ['~ k = (sensitive)', false],
    [`k {\n${BLOCK}\n}`, true],
    [`~ k {\n${BLOCK}\n}`, false],
  ])('tells whether %j is unchanged', (body, unchanged) => {
    const { before, after } = read(`\n${body}`);
    const [[old], [next]] = [[before.k].flat(), [after.k].flat()];
    expect([old, next]).toStrictEqual([new Sensitive(new NotShown()), new Sensitive(new NotShown())]);
    expect(old.value === next.value).toBe(unchanged);
  });

  it('marks one side where only the mark changes', () => {
    const { before, after } = read(`
      # Warning: this attribute value will no longer be marked as sensitive
      # after applying this change. The value is unchanged.
      ~ k = (sensitive value)
      ~ other = (sensitive value)`);
    expect(before.k.value).toBe(after.k);
    expect(before.other.value).not.toBe(after.other.value);
  });
});

describe('jsonencode', () => {
  it('tells a removed member from one that turns null', () => {
    const { before, after } = read('\n~ k = jsonencode(\n~ {\n- a = 1 -> null\n~ b = 2 -> null\n}\n)');
    expect([before.k, after.k]).toStrictEqual([new Printed('json', { a: 1, b: 2 }), new Printed('json', { b: null })]);
  });

  it.each([
    ['on one line', 'jsonencode([] -> {})', [], {}],
    ['on several', 'jsonencode(\n~ {} -> [\n+ 1,\n]\n)', {}, [1]],
  ])('reads a document that changes its kind %s', (_, printed, old, next) => {
    const { before, after, lines } = read(`\n~ k = ${printed}`);
    expect([before.k, after.k, lines]).toStrictEqual([new Printed('json', old), new Printed('json', next), []]);
  });

  it('gives two strings with one content for a change of whitespace', () => {
    const { before, after, replacePaths } = read(
      '\n~ k = jsonencode( # whitespace changes force replacement\n{\na = 1\n}\n)',
    );
    expect(after.k).not.toBe(before.k);
    expect(after.k.content).toBe(before.k.content);
    expect(replacePaths).toEqual([['k']]);
  });
});

describe('heredocs', () => {
  const YAML = `
      ~ k = <<-EOT
            - one
          - - two
          + EOT

            EOT
        EOT`;

  it('tells markers and the end from the text by their column', () => {
    const { before, after, partial } = read(YAML);
    expect([before.k, after.k, partial]).toEqual(['- one\n- two\n\nEOT\n', '- one\nEOT\n\nEOT\n', undefined]);
  });

  it('reads a marker that Atlantis moved, but doubts a dash that it may have moved', () => {
    const moved = (line) => read(`\n!       k = <<-EOT\n            a\n${line}\n        EOT`);
    expect(moved('+           b = 1')).toMatchObject({ before: { k: 'a\n' }, after: { k: 'a\nb = 1\n' } });
    expect(moved('-             b = 1').partial).toBe(true);
  });

  it('gives two strings where it is marked and no line is', () => {
    const { before, after } = read('\n      ~ k = <<~EOT\n            a\n        EOT');
    expect(before.k).toStrictEqual(new Printed('text', 'a\n'));
    expect(after.k).not.toBe(before.k);
  });

  it.each([YAML, '\n~ k = [\n- <<-EOT\na:\nb: 1\nEOT,\n+ <<-EOT\na:\nb: 1\nEOT,\n]'])(
    'is partial once its indentation is lost: %j',
    (body) => expect(read(flattened(body)).partial).toBe(true),
  );
});

describe('damage', () => {
  it.each([
    ['an elision', '...', ['...']],
    ['a value edited by hand', '~ id = <redacted> -> 2', ['~ id = <redacted> -> 2']],
    ['an unknown comment', '# (something new)', ['# (something new)']],
    ['all that an unread line opens', '? odd {\n+ a = 1\n}', ['? odd {', '+ a = 1', '}']],
    ['what follows an early brace', '}\n~ a = 1 -> 2', ['~ a = 1 -> 2']],
  ])('reports %s', (_, body, lines) => {
    const change = read(`\n~ k = 1 -> 2\n${body}`);
    expect(change).toMatchObject({ partial: true, before: { k: 1 }, after: { k: 2 } });
    expect(change.lines).toEqual(expect.arrayContaining(lines));
  });

  it.each(['~ k = 1 -> 1', '~ k = 1 -> 2\n~ k = 3 -> 4', '~ k = [\n+ 1,'])('doubts %j', (body) => {
    expect(read(`\n${body}`).partial).toBe(true);
  });
});
