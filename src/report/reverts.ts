import type { Assessment } from '../classify/assess.ts';
import type { Classified } from '../classify/classify.ts';
import { fingerprint } from '../diff/likeness.ts';
import type { DiffNode } from '../diff/node.ts';
import { isNoise } from '../model/classes.ts';

/** For drift and the planned changes that undo it, a sentence that says so. */
export function revertNotes({ resources, drift }: Classified): Map<Assessment, string> {
  const notes = new Map<Assessment, string>();
  const keyOf = ({ subject: { resource } }: Assessment) => `${resource.unit} ${resource.address} ${resource.deposed}`;
  const realDrift = drift.filter(({ verdict }) => !isNoise(verdict));
  const planned = new Map(realDrift.length > 0 ? resources.map((change) => [keyOf(change), change]) : []);
  for (const drifted of realDrift) {
    const change = planned.get(keyOf(drifted));
    if (!change) continue;
    if (drifted.subject.resource.action === 'delete' && change.subject.resource.action === 'create') {
      notes
        .set(drifted, 'The plan creates it again.')
        .set(change, 'It was deleted outside Terraform, and the apply creates it again.');
      continue;
    }
    const undone = new Set(realNodes(drifted).map((node) => editKey(node, 'after', 'before')));
    const reverted = realNodes(change).filter((node) => undone.has(editKey(node, 'before', 'after')));
    const names = [...new Set(reverted.map(({ names: [top] }) => `\`${top}\``))].join(', ');
    if (names)
      notes
        .set(drifted, `The plan reverts ${names}.`)
        .set(change, `It reverts a change to ${names} made outside Terraform.`);
  }
  return notes;
}

function realNodes({ findings }: Assessment): DiffNode[] {
  return findings.filter((finding) => !isNoise(finding.class) && finding.node.parent).map(({ node }) => node);
}

function editKey(node: DiffNode, from: 'before' | 'after', to: 'before' | 'after'): string {
  return [...node.names, fingerprint(node[from] ?? null), fingerprint(node[to] ?? null)].join('\n');
}
