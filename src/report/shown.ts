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
  const changes = findings.map((finding) => ({ node: outermostSecret(finding.node, masker), finding }));
  if (changes.length === 1 || changes.every(({ node, finding }) => node === finding.node && node.parent))
    return changes;
  const worst = new Map<DiffNode, Shown>();
  for (const change of changes) {
    const rival = worst.get(change.node);
    if (!rival || bySeverity(change, rival) < 0) worst.set(change.node, change);
  }
  return [...worst.values()];
}

/** The highest node above this one that is masked whole, or else this one. */
function outermostSecret(node: DiffNode, masker: Masker): DiffNode {
  let shown = node;
  for (let at = node.parent; at; at = at.parent) if (masker.hides(at)) shown = at;
  return shown;
}
