import type { RelatedFix } from '../../src/model/report.ts';

const anyOf = (...patterns: string[]) => new RegExp(patterns.join('|'), 'i');

const REPLACING = String.raw`(?:re-?creat|force[- ]?new|forc\w+ (?:the creation of |an? |the )?(?:new|replac|resource)|(?:resource|be|being) replace|replacement|new resource to be created)`;
const UNWANTED = String.raw`(?:no longer|\bnot\b|n't|without|prevent|avoid|\bstop|\bremov(?:e|ed|es)\b|\bdrop|instead of|rather than|unnecessar|unexpected|unintended|incorrectly|wrongly|spurious|erroneous|\bfix(?:e[ds])?\b)`;

/** A release that starts to force replacement, or makes a missing diff show, fixes none of our three. */
const OTHER_NEWS = anyOf(
  String.raw`\bnow (?:correctly |properly )?(?:forces?|triggers?|re-?creates?|marked|.?force.?new)`,
  String.raw`\b(?:correctly|properly|will|should|now) (?:be )?(?:force|trigger|re-?create)`,
  String.raw`\b(?:mark\w*|mak\w+|made|add\w*|set\w*) (?:\S+ ){0,6}(?:as |to )?.?force.?new`,
  String.raw`(?:not|n't) (?:being |correctly |properly )?(?:detect|trigger\w* (?:an? )?diff|show)`,
  String.raw`(?:where|when|that) .*(?:did|does|would|was|were|is)(?: not|n't) (?:be |being )?(?:force|trigger|staged|re-?creat|replac)`,
  String.raw`to force (?:a )?new|\bcan ?not be updated|will (?:see|show|cause) a diff|may show a diff`,
  String.raw`data[- ]?source|new resource\W*:|drift detection|detect\w* (?:\w+ )?drift|\btests?\b|\brevert|\bdocs?\b|outside (?:of )?terraform|out[- ]of[- ]band`,
);

/** The first that matches decides. */
const KINDS: [RelatedFix['kind'], RegExp][] = [
  ['update-ignored', /silently (?:ignor|drop)|(?:not|n't) trigger an? (?:resource )?update/i],
  [
    'forced-replacement',
    anyOf(
      `${UNWANTED}.*${REPLACING}`,
      String.raw`in[- ]place|re-?creation won't`,
      String.raw`\bsupport(?:s|ed)? (?:for )?(?:\W?NAME\W? (?:\w+ )?updates|(?:the )?update of|changing)|update support`,
      String.raw`\b(?:made|make|mark\w*|now|to be) .*\b(?:updat(?:e)?able|mutable)\b`,
      String.raw`can now be (?:updated|changed|modified)`,
      String.raw`support +(?:for )?updating|\ballow(?:s|ed)? (?:for )?(?:updat(?:ing|es)|\S+ to be (?:updated|changed|modified))`,
    ),
  ],
  [
    'permanent-diff',
    anyOf(
      String.raw`perma[- ]?diff|perma-?drift`,
      String.raw`(?:perpetual|permanent|persistent|spurious|unexpected|unnecessary|unwanted|constant|continuous|continual|recurring|erroneous|extraneous|false|incorrect)\w* (?:\w+ )?(?:diff|drift|plan\b|changes)`,
      String.raw`\b(?:prevent|suppress|fix|avoid|ignor|remov|resolv|eliminat|stop|caus|show)\w* (?:\S+ ){0,4}(?:diffs?|differences?|drifts?)\b`,
      String.raw`diff[- ]?suppress|non-?empty plan|ordering (?:issue|diff)|always (?:generat|show)\w* (?:a )?(?:change|diff)`,
      String.raw`(?:now|made|make|is|are|be) (?:\S+ ){0,3}case[- ]insensitive|ignor\w+ (?:the )?cas(?:e|ing)`,
    ),
  ],
  [
    'update-ignored',
    anyOf(
      String.raw`(?<!could ?|can ?)(?:not|n't) (?:being |be |getting |get )?(?:correctly |properly )?(?:updated|updating|applied|sent|take effect|taking effect)`,
      String.raw`(?:updates?|changes?) (?:\S+ ){0,4}(?:ignored|had no effect)|silently ignor`,
      String.raw`(?:correctly|properly) handle (?:\S+ ){1,3}updates|respect (?:updates|changes)`,
      String.raw`(?:correctly|properly) (?:update[ds]?|sent|appl(?:y|ied))\b|(?:updated|sent|applied) (?:correctly|properly)`,
    ),
  ],
];

export function kindOf(text: string): RelatedFix['kind'] | undefined {
  // Names such as `force_new_deployment` say nothing of the fix.
  const prose = text.replaceAll(/\b[a-z\d]+(?:[_.][a-z\d]+)+\b/g, 'NAME');
  if (OTHER_NEWS.test(prose)) return undefined;
  const kind = KINDS.find(([, pattern]) => pattern.test(prose))?.[0];
  // An update that failed loudly wasn't ignored, and didn't replace anything.
  const isFailure = /\b(?:errors?|crash\w*|panic\w*|fail\w*)\b/i.test(prose);
  return isFailure && kind !== 'permanent-diff' ? undefined : kind;
}
