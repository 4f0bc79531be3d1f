import type { Assessment } from '../classify/assess.ts';
import { mayWarn } from '../classify/issues.ts';
import { judge } from '../classify/judge.ts';
import type { Subject } from '../classify/subject.ts';
import { differences, pathOf, type DiffNode } from '../diff/node.ts';
import type { KnownIssue } from '../knowledge/known-issue.ts';
import { quoteHcl } from '../model/address.ts';
import { isNoise } from '../model/classes.ts';
import { cached } from '../model/collections.ts';
import { MIRRORS } from '../model/mirrors.ts';
import { isIdentifier } from '../model/path.ts';
import { MASK, type Remedy } from '../model/report.ts';
import { isNull } from '../model/value.ts';
import type { Masker } from '../redact/masker.ts';
import { maskedAddress, maskedPath } from './addresses.ts';
import { literal } from './literal.ts';
import type { Shown } from './shown.ts';

export const hcl = (text: string, code: string): Remedy => ({ text, snippet: { language: 'hcl', code } });

/** What to do about one change, best first. */
export function remediesFor(
  { node, finding }: Shown,
  issues: readonly KnownIssue[],
  subject: Subject,
  masker: Masker,
): Remedy[] {
  if (finding.incidental) return [];
  const isPlannedNoise =
    subject.origin === 'plan' &&
    isNoise(finding.class) &&
    node.parent !== undefined &&
    subject.resource.type !== 'output';
  const advice = [isPlannedNoise && finding.rule?.remedy, ...issues.map(({ remedy }) => remedy)];
  const fixed = issues.find((issue) => issue.fixed)?.fixed;
  const remedies = [
    ...[...new Set(advice)].map((text) => typeof text === 'string' && { text }),
    isPlannedNoise && valueToWrite(node, masker),
    fixed !== undefined &&
      hcl(`Require provider ${fixed} or later, in \`required_providers\`.`, `version = ">= ${fixed}"`),
    isPlannedNoise && !finding.rule?.remedy.startsWith('Apply once') && ignoreChanges(node, subject, masker),
  ];
  return remedies.filter((remedy) => typeof remedy === 'object');
}

function valueToWrite(node: DiffNode, masker: Masker): Remedy | undefined {
  const { before, after, role, facts, step } = node;
  const isScalar = !isNull(before) && typeof before !== 'object';
  if (!isScalar || role !== 'attribute' || facts?.configurable === false || masker.hides(node) || node.language)
    return undefined;
  // The state's own value is the one that the provider rejects or can't keep.
  if (typeof before !== typeof after && !isNull(after)) return undefined;
  const value = literal(before, masker);
  if (value.includes(MASK) || String(before).includes('\n') || (!before && after)) return undefined;
  return hcl('Write the value that the state has.', `${String(step)} = ${value}`);
}

const realChanges = new WeakMap<DiffNode, boolean>();

/** Ignoring the noise would also drop this change. */
function holdsRealChange(target: DiffNode, subject: Subject): boolean {
  return cached(realChanges, target, () => differences(target).some((node) => !isNoise(judge(node, subject).class)));
}

/** The narrowest reference that `ignore_changes` accepts: it can't reach into a set, a list of values or a document. */
function ignoreChanges(node: DiffNode, subject: Subject, masker: Masker): Remedy | undefined {
  let target = node;
  for (let at = node; at.parent; at = at.parent) {
    const isOpaque =
      at.parent.language ||
      at.parent.difference === 'order' ||
      (at.role === 'element' && (!at.place.members || at.facts?.shape !== 'list' || at.difference));
    if (isOpaque) target = at.parent;
  }
  if (target.facts?.configurable === false || MIRRORS.has(target.names[0] ?? '')) return undefined;
  if (holdsRealChange(target, subject)) return undefined;
  const isEntry = !target.place.isSchemaValue;
  const path = pathOf(target);
  // A key can be a copy of a secret, and a masked reference is of no use.
  if (maskedPath(target, masker).some((step, depth) => step !== path[depth])) return undefined;
  const reference = path
    .map((step, depth) => {
      if (typeof step === 'number') return `[${step}]`;
      return !isIdentifier(step) || (isEntry && depth === path.length - 1 && depth > 0)
        ? `[${quoteHcl(step)}]`
        : `${depth > 0 ? '.' : ''}${step}`;
    })
    .join('');
  const text = `As a last resort, ignore it. This also hides every later change to \`${reference}\`, yours too.`;
  return hcl(text, `lifecycle {\n  ignore_changes = [${reference}]\n}`);
}

/** What to do about the resource as a whole. */
export function remediesForResource({ subject, alerts, issues }: Assessment, masker: Masker): Remedy[] {
  const { address } = subject.resource;
  const remedies: Remedy[] = issues.flatMap((issue) =>
    issue.remedy && mayWarn(issue, subject) ? [{ text: issue.remedy }] : [],
  );
  if (address && alerts.some(({ kind }) => kind === 'hidden-replacement')) {
    const code = `terraform apply -replace=${quoteShell(maskedAddress(address, masker))}`;
    remedies.push({ text: 'Replace it on purpose. This destroys the resource.', snippet: { language: 'shell', code } });
  }
  return remedies;
}

function quoteShell(text: string): string {
  return `'${text.replaceAll("'", String.raw`'\''`)}'`;
}
