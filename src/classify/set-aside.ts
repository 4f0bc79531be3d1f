import { isNoise } from '../model/classes.ts';
import { Unknown } from '../model/value.ts';
import { followsFromReplacement, isBookkeeping } from './incidental.ts';
import { affectsVerdict } from './issues.ts';
import type { Finding } from './judge.ts';
import { REASONS } from './reasons.ts';
import type { Subject } from './subject.ts';

const TIME = /time|date|modified/;

/** Marks what is incidental only beside some other change. */
export function setAside(findings: Finding[], subject: Subject): void {
  if (findings.length < 2 || !findings.some((finding) => finding.class === 'real')) return;
  const isReplaced = subject.origin !== 'plan' && findings.some((finding) => finding.class === 'replacement');
  const hasRealChange = findings.some((finding) => !isNoise(finding.class) && !isBookkeeping(finding.node, subject));
  const reasons = findings.map(({ node, class: changeClass, issues }) => {
    if (changeClass !== 'real' || issues.some(affectsVerdict)) return undefined;
    // A version or a checksum that did move may be the only sign of new content, and noise doesn't account for it.
    const isAccountedFor =
      node.after instanceof Unknown || (subject.origin !== 'plan' && (hasRealChange || TIME.test(node.place.name)));
    if (isAccountedFor && isBookkeeping(node, subject)) return REASONS.bookkeeping;
    return isReplaced ? followsFromReplacement(node, subject) : undefined;
  });
  if (findings.every((finding, i) => finding.incidental || reasons[i])) return;
  findings.forEach((finding, i) => {
    const reason = reasons[i];
    if (reason) Object.assign(finding, { class: 'server-default', reason, incidental: true });
  });
}
