import { priorText } from './scope.ts';
import type { Subject } from './subject.ts';

/** Of a DNS record; empty if it can't be seen. A text plan hides the attribute, but the id holds it. */
export function recordType(subject: Subject): string {
  return priorText(subject, 'type') || (/.*[_/]([A-Z]{1,5})(?:_|$)/.exec(priorText(subject, 'id'))?.[1] ?? '');
}
