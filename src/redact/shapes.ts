import { isSecretName } from './names.ts';

/** Where a secret starts and ends in a text. */
export type Span = [start: number, end: number];

/** In each pattern, the first group is the secret. */
const SHAPES = [
  /(-----BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----[\s\S]*?(?:-----END [A-Z ]+-----|$))/dg,
  /\b((?:gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|[sr]k_live_|whsec_|sk-(?:proj|ant)-|hv[sb]\.|npm_|pypi-|dop_v1_|shpat_|glsa_|GOCSPX-|ya29\.|AGE-SECRET-KEY-)[\w.-]{16,})/dg,
  /\b(AIza[\w-]{35}|SG\.[\w-]{16,64}\.[\w-]{16,}|\w{14}\.atlasv1\.[\w-]{20,}|eyJ[\w-]{8,2000}\.eyJ[\w-]{8,}\.[\w-]*)/dg,
  /(?:hooks\.slack\.com\/services|discord(?:app)?\.com\/api\/webhooks|webhook\.office\.com\/webhookb2)\/([\w/@-]{16,})/dg,
  /:\/\/[^\s:/@"']{0,200}:([^\s/"']{1,200})@/dg,
  /\b(?:Bearer|Basic) ((?=[a-zA-Z]{0,64}[\d+/=_.-])[\w.~+/=-]{12,})/dg,
  /[?&](?:sig|X-Amz-Signature|X-Goog-Signature)=([\w%+/=-]{16,})/dg,
  /--(?:password|token|api-key)[ =]["']?([^\s"'$-][^\s"']{3,})/dg,
];

const MAYBE_SHAPED =
  /PRIVATE KEY|gh[pousr]_|_pat_|pat[-_]|xox|_live_|whsec_|sk-|hv[sb]\.|npm_|pypi-|dop_|glsa_|GOCSPX|ya29|AGE-|AIza|SG\.|atlasv1|eyJ|hook|@|Bearer |Basic |[sS]ig|--/;

/** `NAME=value`, `name: value` or `"name": "value"`, and the new value after an arrow. An ARN's colons have no space after them. */
const ASSIGNMENT = /(?<![\w.-])([\w.-]{3,80})\\?["']?(?:[ \t]*=>?[ \t]*|:[ \t]+|:(?=\\?["']))/g;
const ASSIGNED = /\\?"((?:[^"\\\n]|\\[^"\n]|\\"(?![,}\s]|$))*)|'([^'\n]*)|([^\s"';&]+)/dy;
const ARROW = /\\?["']? [-=]> /y;
/** A variable, a placeholder or an opening bracket. */
const NOT_A_VALUE = /^([$({[|>]|<<|arn:|(true|false|null)$|(var|local|data|module)\.)/;

const MAYBE_ASSIGNED = /pass|pwd|secret|token|key|credential|authoriz|conn|dsn|psk/i;

/** The secrets that a text gives away by their form. */
export function shapedSecrets(text: string): Span[] {
  const spans: Span[] = [];
  if (MAYBE_SHAPED.test(text)) {
    for (const shape of SHAPES) for (const { indices } of text.matchAll(shape)) spans.push(indices![1]!);
  }
  if (MAYBE_ASSIGNED.test(text)) {
    for (const { 0: whole, 1: name, index } of text.matchAll(ASSIGNMENT)) {
      if (isSecretName(name!)) spans.push(...assignedValues(text, index + whole.length));
    }
  }
  return spans;
}

function assignedValues(text: string, start: number): Span[] {
  ASSIGNED.lastIndex = start;
  const span = ASSIGNED.exec(text)?.indices?.slice(1).find(Boolean);
  if (!span) return [];
  ARROW.lastIndex = span[1];
  const next = ARROW.test(text) ? assignedValues(text, ARROW.lastIndex) : [];
  return span[0] === span[1] || NOT_A_VALUE.test(text.slice(...span)) ? next : [span, ...next];
}
