import { unquoteHcl } from '../../model/address.ts';
import type { Surrounding } from '../../model/change-set.ts';
import { parseJson } from '../../model/json.ts';
import { member, Sensitive, type Value } from '../../model/value.ts';
import { entriesAt } from '../fields.ts';
import { sensitiveIf } from '../marks.ts';

/** A source file in the plan file, by its name there. */
export type SourceFile = readonly [name: string, text: string];

interface Declaration {
  name: string;
  default: Value | undefined;
}

const ROOT_MODULE = 'tfconfig/m-/';

// No HCL parser is needed: a block runs until the next one starts, and a match too many only masks one value more.
const BLOCK_START = /^[ \t]*(?=(?:variable|output|resource|data|module|locals|provider|terraform)\b[^=\n]{0,200}\{)/m;
const VARIABLE = /^variable\s+"?([^\s"{]+)/;
const SENSITIVE = /\b(?:sensitive|ephemeral)\s*=\s*"?true\b/;
const DEFAULT = /\bdefault\s*=\s*("[^"\\\n]*(?:\\.[^"\\\n]*)*")/;

/** A plan file stores variables unmarked. Only the source says which are sensitive, and what their defaults are. */
export function variableValues(
  values: readonly (readonly [string, Value])[],
  sources: readonly SourceFile[],
): Surrounding[] {
  const inRoot = new Set<string>();
  const defaults: Surrounding[] = [];
  for (const [file, text] of sources) {
    for (const variable of file.endsWith('.json') ? sensitiveInJson(text) : sensitiveInHcl(text)) {
      if (file.startsWith(ROOT_MODULE)) inRoot.add(variable.name);
      if (variable.default) defaults.push({ value: { [variable.name]: new Sensitive(variable.default) } });
    }
  }
  return [...values.map(([name, value]) => ({ value: { [name]: sensitiveIf(inRoot.has(name), value) } })), ...defaults];
}

function sensitiveInHcl(text: string): Declaration[] {
  return text.split(BLOCK_START).flatMap((block) => {
    const name = VARIABLE.exec(block)?.[1];
    if (name === undefined || !SENSITIVE.test(block)) return [];
    const literal = DEFAULT.exec(block)?.[1];
    return { name, default: literal && unquoteHcl(literal) };
  });
}

function sensitiveInJson(text: string): Declaration[] {
  return entriesAt(parseJson(text), 'variable').flatMap(([name, blocks]) =>
    [blocks]
      .flat()
      .flatMap((block) => (member(block, 'sensitive') === true ? { name, default: member(block, 'default') } : [])),
  );
}
