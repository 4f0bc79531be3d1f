import type { DiffNode } from '../../diff/node.ts';
import { isNoise } from '../../model/classes.ts';
import { Unknown } from '../../model/value.ts';
import type { Assessment } from '../assess.ts';
import type { Finding } from '../judge.ts';

/** The values that turn unknown with nothing in the resource itself to explain it. */
export function unknownsOf({ findings }: Assessment): DiffNode[] {
  return findings.filter(isUnexplainedUnknown).map(({ node }) => node);
}

function isUnexplainedUnknown(finding: Finding): boolean {
  return !isNoise(finding.class) && finding.node.after instanceof Unknown;
}

export function mayFollow(assessment: Assessment): boolean {
  return isConsequence(assessment) || assessment.findings.some(isUnexplainedUnknown);
}

/** A deferred read, or an output that only turns unknown. It changes nothing by itself. */
export function isConsequence(assessment: Assessment): boolean {
  const { action, type } = assessment.subject.resource;
  return (
    action === 'read' ||
    (type === 'output' && action === 'update' && unknownsOf(assessment).length === assessment.findings.length)
  );
}
