import type { Assessment } from '../classify/assess.ts';
import type { Finding } from '../classify/judge.ts';
import type { DiffNode } from '../diff/node.ts';
import { CLASSES } from '../model/classes.ts';
import { cached } from '../model/collections.ts';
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
  const shown: Shown[] = [];
  let byNode: Map<DiffNode, Shown> | undefined;
  for (const finding of findings) {
    let { node } = finding;
    for (let at = node.parent; at; at = at.parent) if (masker.hides(at)) node = at;
    const change = { node, finding };
    // Only these can have several findings.
    const mayRecur = !node.parent || node.children !== undefined;
    const rival = mayRecur ? cached((byNode ??= new Map<DiffNode, Shown>()), node, () => change) : change;
    if (rival === change) shown.push(change);
    else if (severity(finding) < severity(rival.finding)) rival.finding = finding;
  }
  return shown;
}
