import { matchesOf } from '../model/matches.ts';
import { assignedSecrets } from './assignments.ts';
import type { Span } from './span.ts';

/** In each pattern, the first group is the secret. */
const SHAPES = [
  /(-----BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----[\s\S]*?(?:-----END [A-Z ]+-----|$))/dg,
  /\b((?:gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|[sr]k_live_|whsec_|sk-(?:proj|ant)-|hv[sb]\.|npm_|pypi-|dop_v1_|shpat_|glsa_|GOCSPX-|ya29\.|AGE-SECRET-KEY-)[\w.-]{16,})/dg,
  /\b(AIza[\w-]{35}|SG\.[\w-]{16,64}\.[\w-]{16,}|\w{14}\.atlasv1\.[\w-]{20,})/dg,
  /(?<![\w-])(eyJ[\w-]{8,2000}\.eyJ[\w-]{8,}\.[\w-]*)/dg,
  /(?:hooks\.slack\.com\/services|discord(?:app)?\.com\/api\/webhooks|webhook\.office\.com\/webhookb2)\/([\w/@-]{16,})/dg,
  /:\/\/[^\s:/@"']{0,200}:(?!\d{1,5}\/)([^\s"']{1,200}?)@(?![^\s/"']{0,200}@)/dg,
  /\b(?:Bearer|Basic) ((?=[a-zA-Z]{0,64}[\d+/=_.-])[\w.~+/=-]{12,})/dg,
  /[?&](?:sig|X-Amz-Signature|X-Goog-Signature)=([\w%+/=-]{16,})/dg,
  /--(?:password|token|api-key)(?:[ =]|\\?", ?\\?)["']?([^\s"'$-][^\s"']{3,})/dg,
];

const MAYBE_SHAPED =
  /PRIVATE KEY|gh[pousr]_|_pat_|pat[-_]|xox|_live_|whsec_|sk-|hv[sb]\.|npm_|pypi-|dop_|glsa_|GOCSPX|ya29|AGE-|AIza|SG\.|atlasv1|eyJ|hook|@|Bearer |Basic |[sS]ig|--/;

/** The secrets that a text gives away by their form. */
export function shapedSecrets(text: string): Span[] {
  const spans = assignedSecrets(text);
  if (!MAYBE_SHAPED.test(text)) return spans;
  for (const shape of SHAPES) for (const { indices } of matchesOf(shape, text)) spans.push(indices![1]!);
  return spans;
}
