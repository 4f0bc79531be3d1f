import * as fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { reportFilledWith } from '../testing/made-up-report.ts';
import { htmlOf, jsonOf } from '../testing/rendered.ts';
import { renderMarkdown } from './markdown.ts';
import { renderText } from './text.ts';

const PIECES = [
  ...'` ``` \\ * _ ~~ | # > - + [ ] ( ) ! " \' & < $ : / 1.'.split(' '),
  ' ',
  '\n',
  '\n\n',
  '\r',
  '\t',
  '\x1b[2J',
  '\x9b',
  '\u202e',
  '\0',
  'word',
  '@octocat',
  '&#64;octocat',
  '#12',
  '</details>',
  '<script>',
  '<img src=x>',
  '<!--',
  '![](https://evil.example)',
  '/merge',
];
const hostile = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 8 }).map((pieces) => pieces.join(''));
const forAll = (check) =>
  fc.assert(
    fc.property(hostile, (text) => void check(reportFilledWith(text))),
    { seed: 7, numRuns: 1000 },
  );

const CONTROL = /(?!\n)[\p{Cc}\u202e]/u;

test('no value puts a control code in a terminal, whatever the format', async () => {
  await forAll((shared) => {
    const outputs = [renderText(shared.report, { all: true }), renderMarkdown(shared), htmlOf(shared), jsonOf(shared)];
    for (const output of outputs) expect(output).not.toMatch(CONTROL);
  });
});

test('no value adds a tag or an attribute to the HTML', async () => {
  const tags = (html) => new Set(html.match(/<[^>]*>/g));
  const ours = tags(htmlOf(reportFilledWith('plain `code`\nline')));
  await forAll((shared) => expect([...tags(htmlOf(shared))].filter((tag) => !ours.has(tag))).toEqual([]));
});

test('no value breaks out of the Markdown or mentions anyone', async () => {
  const parser = new MarkdownIt({ html: true, linkify: true });
  const tokens = (shared) => parser.parse(renderMarkdown(shared), {}).flatMap((token) => token.children ?? [token]);
  const markup = (shared) =>
    tokens(shared)
      .filter(({ type }) => type !== 'text' && type !== 'code_inline')
      .map(
        (token) =>
          `${token.type} ${token.type.startsWith('html') ? token.content : (token.attrGet('href') ?? token.tag)}`,
      );
  const ours = new Set(markup(reportFilledWith('plain')));
  await forAll((shared) => {
    expect(markup(shared).filter((token) => !ours.has(token))).toEqual([]);
    expect(tokens(shared).filter(({ type, content }) => type === 'text' && /@\w|#\d/.test(content))).toEqual([]);
    // GitLab runs a line that starts with a slash as a command.
    expect(renderMarkdown(shared).replace(/^(`{3,})\w+$[^]*?^\1$/gm, '')).not.toMatch(/^\//m);
  });
});
