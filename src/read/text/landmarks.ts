import { parseHeader, parseOpener } from './header.ts';
import { parseTotals } from './totals.ts';

export type Landmark =
  'drift' | 'legend' | 'actions' | 'errored' | 'failed' | 'outputs' | 'end' | 'partial' | 'targeted';

// Prose wraps at the terminal's width, so only the start of a sentence can be relied on.
const LANDMARKS: [Landmark, RegExp][] = [
  ['drift', /^Note: Objects have changed outside of/],
  ['legend', /^(?:\w+ used the selected providers to|An execution plan has been generated)/],
  ['actions', /^\w+ will perform the following actions:/],
  ['errored', /^\w+ planned the following actions, but/],
  ['failed', /^(?:Planning failed\.|\*\*Plan (?:Error|Failed)\*\*)/],
  ['outputs', /^Changes to Outputs:/],
  ['end', /^No changes\. (?:Your infrastructure|No objects need|Infrastructure is up-to-date)/],
  ['end', /^(?:This is a refresh-only plan|You can apply this plan to save these new output)/],
  ['partial', /^(?:Note: This is a partial plan|No current changes\.)/],
  ['targeted', /^(?:[│|] )?Warning: Resource targeting is in effect/],
];

const FENCE = /^(?:```|~~~|<\/(?:details|pre|code)>)/;
const CODE = / = | -> | => |[{[(]$|^(?:[-+~!] +)?"|^\W{0,9}(?:\.\.\.|…)\W{0,9}$/;

/** Which of a plan's fixed sentences a trimmed line starts. */
export function findLandmark(text: string): Landmark | undefined {
  return LANDMARKS.find(([, pattern]) => pattern.test(text))?.[0];
}

/** A line that can't be inside a resource, so one that is still open was cut off. */
export function endsResource(line: string): boolean {
  const text = line.trim();
  return (
    FENCE.test(text) ||
    Boolean(parseHeader(text)?.sentence ?? parseOpener(text) ?? parseTotals(text) ?? findLandmark(text))
  );
}

/** Tells the words round a plan from a damaged line of it. */
export function isProse(line: string): boolean {
  return !CODE.test(line.trim());
}
