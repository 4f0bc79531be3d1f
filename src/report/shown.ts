import type { Assessment } from '../classify/assess.ts';
import type { Finding } from '../classify/judge.ts';
import type { DiffNode } from '../diff/node.ts';
import { CLASSES } from '../model/classes.ts';
import type { Masker } from '../redact/masker.ts';

/** A change as the Report has it: a finding, and the node to show for it. */
export interface Shown {
  node: DiffNode;
  finding: Finding;
}

function severity({ class: changeClass, incidental }: Finding): number {
  return CLASSES.indexOf(changeClass) + (incidental ? CLASSES.length : 0);
}

export function bySeverity(a: Shown, b: Shown): number {
  return severity(a.finding) - severity(b.finding);
}

/** A secret is one change with no paths inside it, so its worst finding stands for the others. */
export function shownChanges({ findings }: Assessment, masker: Masker): Shown[] {
  const worst = new Map<DiffNode, Finding>();
  for (const finding of findings) {
    let { node } = finding;
    for (let at = node.parent; at; at = at.parent) if (masker.hides(at)) node = at;
    const rival = worst.get(node);
    if (!rival || severity(finding) < severity(rival)) worst.set(node, finding);
  }
  return Array.from(worst, ([node, finding]) => ({ node, finding }));
}
