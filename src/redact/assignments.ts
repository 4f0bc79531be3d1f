import { matchesOf } from '../model/matches.ts';
import { isSecretLiteral, isSecretName } from './names.ts';
import type { Span } from './span.ts';

const MAYBE_ASSIGNED = /pass|pwd|secret|token|key|credential|authoriz|conn|dsn|psk/i;

/** `NAME=`, `name: `, `"name":` or `<name>`. An ARN's colons have no space after them. */
const ASSIGNMENT = /(?<![\w.-])([\w.-]{3,80})(?:\\?["']?(?:[ \t]*=>?[ \t]*|(:[ \t]+)|:(?=\\?["']))|(>)(?=[^<\s]+<\/))/g;
const QUOTED = /\\?"((?:[^"\\\n]|\\[^"\n]|\\"(?![,}\s]|$))*)|'([^'\n]*)/dy;
/** Up to the next setting of a connection string or a query. */
const BARE = /((?:[^\s"';&<]|[;&](?![\w ]{1,40}=|[\s"'&]|$))+)/dy;
const YAML_PLAIN = /([^\n]*?[^\s])(?=[ \t]+#|[ \t]*$)/dmy;
const ARROW = /\\?["']? [-=]> /y;
const PLACEHOLDER = /^(\$[{(]|\$[A-Z_]+$|\{\{|\(sensitive)/;
const NOT_A_VALUE = /^([$({[|>]|<<|null$|(var|local|data|module)\.)/;

/** `name: DB_PASSWORD`, and `value:` on the same line or the next. */
const LABEL =
  /\b[nN]ame["']?[ \t]*[:=][ \t]*["']?([\w.-]{3,80})["']?(?: -> null)?,?\s{1,80}(?:[-+~] )?["']?[vV]alue["']?[ \t]*(?:(:)|=)[ \t]*/g;
/** A YAML key, and the lines indented under it. */
const YAML_BLOCK = /^([ \t]*)(?:- )?["']?([\w.-]+)["']?:([ \t]*[|>][-+]?)?[ \t]*\r?\n((?:\1[ \t]+.*(?:\r?\n|$))+)/dm;

/** The values that a script, a connection string, YAML or XML gives to secret names. */
export function assignedSecrets(text: string): Span[] {
  if (!MAYBE_ASSIGNED.test(text)) return [];
  const spans: Span[] = [];
  for (const pattern of [ASSIGNMENT, LABEL]) {
    let covered = 0;
    for (const { 0: whole, 1: name = '', 2: colon, index } of matchesOf(pattern, text)) {
      if (index < covered || !isSecretName(name)) continue;
      const found = valuesAt(text, index + whole.length, colon !== undefined && text.includes('\n'));
      spans.push(...found.filter((span) => isSecretLiteral(name, text.slice(...span))));
      covered = found.at(-1)?.[1] ?? covered;
    }
  }
  return text.includes('\n') ? [...spans, ...yamlBlocks(text)] : spans;
}

/** The value here, and in a plan's text the new one after the arrow. */
function valuesAt(text: string, start: number, isYaml: boolean, mayGoOn = true): Span[] {
  const spanOf = (pattern: RegExp, at: number) => {
    pattern.lastIndex = at;
    return pattern.exec(text)?.indices?.slice(1).find(Boolean);
  };
  const quoted = spanOf(QUOTED, start);
  const span = quoted ?? spanOf(isYaml ? YAML_PLAIN : BARE, start);
  if (!span) return [];
  ARROW.lastIndex = span[1];
  const next = mayGoOn && ARROW.test(text) ? valuesAt(text, ARROW.lastIndex, false, false) : [];
  return (quoted ? PLACEHOLDER : NOT_A_VALUE).test(text.slice(...span)) ? next : [span, ...next];
}

/** Block scalars under a secret name, and the values in a Kubernetes Secret. */
function yamlBlocks(text: string): Span[] {
  const isSecretKind = /^\s*"?kind"?: "?Secret\b/m.test(text);
  const spans: Span[] = [];
  for (const { 0: key, index } of text.matchAll(
    /^[ \t]*(?:- )?["']?(?:[\w.-]+["']?:[ \t]*[|>]|(?:data|stringData)"?:)/gm,
  )) {
    const name = /[\w.-]+(?=["']?:)/.exec(key)?.[0] ?? '';
    const isData = /^(data|stringData)$/.test(name) && isSecretKind;
    if (!isData && !(isSecretName(name) && /[|>]$/.test(key))) continue;
    const block = new RegExp(YAML_BLOCK, 'dmy');
    block.lastIndex = index;
    const [start = 0, end = 0] = block.exec(text)?.indices?.[4] ?? [];
    // In a Secret the keys stay readable.
    const lines = text
      .slice(start, end)
      .matchAll(isData ? /^[ \t]*(?:["']?[\w.-]+["']?: +)?([^\s|>].*)/dgm : /^[ \t]*(\S.*)/dgm);
    for (const { indices } of lines) spans.push([start + indices![1]![0], start + indices![1]![1]]);
  }
  return spans;
}
