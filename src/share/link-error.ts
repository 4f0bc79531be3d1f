const MESSAGES = {
  'cut-short':
    'This link was cut short, which chat and mail tools do to long links. Ask for it again, or for a short link or the HTML file.',
  damaged: 'This link was altered on its way, or is not a plansift link. Ask for it again.',
  'too-new': 'This link was made by a newer plansift. Update this one, or open the link where it was made.',
  'too-large': 'This report is too large for a link. Share some of its rows, or export a file.',
  'wrong-key': "This link's key doesn't open the stored report. Check that the link was copied exactly.",
  expired: 'This short link has expired. Ask for a new one.',
  'not-found': 'This short link was deleted, or was made on another server.',
  elsewhere: 'This short link is stored on another server. Open it at its own address.',
  unshareable: "Provider knowledge didn't load, so secrets may be unmasked and this report can't be shared.",
  insecure: 'Short links need encryption, which browsers offer only on https or localhost.',
  'no-store': 'This host stores no short links. They need `plansift serve` with a store.',
  unreachable: "The server can't be reached.",
  'rate-limited': 'Too many short links were made from this address. Try again in a minute.',
  'store-full': 'The server has no room for more short links.',
  'server-fault': "The server couldn't use its store. Try again, or tell whoever runs it.",
  'not-yours': 'Only the maker of a short link can delete it.',
} as const;

export type LinkProblem = keyof typeof MESSAGES;

export class LinkError extends Error {
  readonly problem: LinkProblem;
  override name = 'LinkError';

  constructor(problem: LinkProblem) {
    super(MESSAGES[problem]);
    this.problem = problem;
  }
}
