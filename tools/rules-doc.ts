import { format, resolveConfig } from 'prettier';
import type { Rule } from '../src/classify/rule.ts';
import { RULES } from '../src/classify/rules/index.ts';

export const RULES_DOC = 'docs/rules.md';

const INTRODUCTION = `# Rules

A change is noise only where one of these rules or a [known issue](known-issues.md) proves it. Rules compose: each one
accounts for a part of a diff, and whatever is left is real. This page is generated from \`src/classify/rules\`; run
\`npx vitest run tools/rules-doc -u\` after changing a rule.`;

function section({ id, title, class: changeClass, why, where, assumption, remedy }: Rule): string {
  const facts = { Class: changeClass, Where: where, Assumes: assumption, 'To make it go away': remedy };
  const list = Object.entries(facts).flatMap(([name, text]) => (text ? `- **${name}:** ${text}` : []));
  return `## ${id}\n\n**${title}.** ${why}\n\n${list.join('\n')}`;
}

export async function rulesDoc(): Promise<string> {
  const sections = RULES.toSorted((a, b) => a.id.localeCompare(b.id)).map(section);
  return format([INTRODUCTION, ...sections].join('\n\n'), { ...(await resolveConfig(RULES_DOC)), parser: 'markdown' });
}
