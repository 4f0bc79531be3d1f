import type { KnownIssue } from '../knowledge/known-issue.ts';
import { memoized } from '../model/collections.ts';
import type { Change } from '../model/report.ts';
import type { Rule } from './rule.ts';

/** Why a change has its class. It quotes no value. */
export type Reason = Pick<Change, 'title' | 'explanation' | 'basis' | 'assumption'>;

export const ruleReason = memoized(({ id, title, why, assumption }: Rule): Reason => ({
  title,
  explanation: why,
  basis: { kind: 'rule', id },
  ...(assumption && { assumption }),
}));

export function issueReason(
  { id, title, explanation, assumption, byTeam, types }: KnownIssue,
  isFragment: boolean,
): Reason {
  const assumed = [isFragment && `The fragment is from a \`${types[0]}\`.`, assumption].filter(Boolean).join(' ');
  return {
    title,
    explanation,
    basis: { kind: byTeam ? 'team' : 'issue', id },
    ...(assumed && { assumption: assumed }),
  };
}

const reason = (title: string, explanation: string, kind: 'plan' | 'fact' = 'plan'): Reason => ({
  title,
  explanation,
  basis: { kind },
});

export const REASONS = {
  real: reason('Real change', 'The two sides differ, and nothing shows that they mean the same.'),
  unknown: reason(
    'Known only after apply',
    "The new value isn't known yet, so nothing shows that it will stay the same.",
  ),
  withheld: reason('Changed, not shown', "The plan says that this value changes, and doesn't show how."),
  forced: reason(
    'Forces replacement',
    "The provider can't make this change in place, so Terraform makes a new resource.",
  ),
  forcedByFacts: reason(
    'Takes a replacement',
    "The provider can't make this change in place: planning it replaces the resource.",
    'fact',
  ),
  recomputed: reason('Set anew on replacement', 'The provider works this value out for the new resource.'),
  emptied: reason('Empty on both sides', 'The old resource had an empty value here, and the new one leaves it unset.'),
  bookkeeping: reason('Bookkeeping', 'The service updates this whenever anything else about the resource changes.'),
  invisible: reason(
    'No visible change',
    'Terraform plans this, and shows no value that differs. Text hides an empty string against null, and a write-only value never shows. Plan JSON may tell more.',
  ),
  reprinted: reason(
    'Same blocks, printed again',
    'Terraform prints these blocks as removed and added because an unset argument is an empty string in the state and null in the plan. Every value is the same.',
  ),
  remarked: reason(
    'Only sensitive marks are recorded',
    "Every value is shown, and is the same on both sides. The state doesn't yet record which of them are sensitive, and the apply sends nothing to the cloud.",
  ),
  tainted: reason('Tainted', 'The later state marks this resource as tainted, so the next apply replaces it.'),
  unanalysed: reason(
    'Not analysed',
    "plansift couldn't analyse this resource, so it counts as real. Review it in the plan itself.",
  ),
  create: reason('Created', 'The resource exists only afterwards.'),
  delete: reason('Destroyed', 'The resource exists only before.'),
  read: reason('Read during apply', 'Terraform puts off reading this data source until the apply.'),
  checked: reason('Read for a check', 'A check block reads this data source again in every apply. It changes nothing.'),
  followsNoise: reason(
    'Follows from noise',
    'Terraform puts this off only because something it depends on has a change pending, and all that it can follow from is noise.',
  ),
  forget: reason('Forgotten', 'Terraform stops managing the resource, and leaves it in place.'),
  invoke: reason('Invoked', 'The apply runs this action.'),
  unrecognised: reason('Unknown action', "plansift doesn't know this action, so it counts as real."),
} satisfies Record<string, Reason>;
