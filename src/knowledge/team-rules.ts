import * as v from 'valibot';
import { isNode, LineCounter, parseDocument, visit, type Document } from 'yaml';
import { InputError } from '../model/input.ts';
import { TeamRule, type KnownIssue } from './known-issue.ts';

const VERSION = 1;

const RulesFile = v.strictObject({
  'plansift-rules': v.literal(
    VERSION,
    `This plansift reads version ${VERSION} of the rules format. A later version needs a later plansift`,
  ),
  rules: v.array(TeamRule),
});

/** Throws an InputError with the line and the cause of the first mistake. */
export function readTeamRules(name: string, text: string): KnownIssue[] {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const mistake = (offset: number, cause: string) =>
    new InputError(`${name}, line ${lineCounter.linePos(offset).line}: ${cause}.`);
  const [error] = document.errors;
  if (error) throw mistake(error.pos[0], error.message);
  visit(document, {
    Alias(_, alias) {
      if (!alias.resolve(document)) throw mistake(alias.range?.[0] ?? 0, 'a pattern that starts with `*` needs quotes');
    },
  });

  const result = v.safeParse(RulesFile, document.toJS(), { abortEarly: true });
  if (result.success) return result.output.rules.map((rule) => ({ ...rule, byTeam: true }));
  const [issue] = result.issues;
  const path = issue.path?.map(({ key }) => key) ?? [];
  throw mistake(
    offsetOf(document, path),
    causeOf(
      issue,
      path.findLast((key) => typeof key === 'string'),
    ),
  );
}

/** A missing field has no place of its own, so it takes that of what should hold it. */
function offsetOf(document: Document, path: unknown[]): number {
  const node = document.getIn(path, true);
  if (isNode(node) && node.range) return node.range[0];
  return path.length > 0 ? offsetOf(document, path.slice(0, -1)) : 0;
}

function causeOf({ type, expected, received, message }: v.BaseIssue<unknown>, field: string | undefined): string {
  if (type === 'strict_object' && expected === 'never') return `there is no field \`${field}\``;
  if (type === 'strict_object' && received === 'undefined' && expected !== 'Object') return `\`${field}\` is missing`;
  return `in \`${field ?? 'the file'}\`: ${message}`;
}
