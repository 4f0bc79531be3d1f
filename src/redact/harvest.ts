import { openJson } from '../diff/document.ts';
import type { Knowledge } from '../knowledge/load.ts';
import type { ChangeSet } from '../model/change-set.ts';
import type { AttributeFacts } from '../model/facts.ts';
import { eachMember, isEmpty, isMap, Printed, Sensitive, unmarked, type Value, type ValueMap } from '../model/value.ts';
import { collect, type Certainty } from './collect.ts';
import { KnownSecrets } from './known-secrets.ts';
import { isSecretMember, mayNameSecret } from './names.ts';
import { shapedSecrets } from './shapes.ts';

type Attributes = ReadonlyMap<string, AttributeFacts> | undefined;

/** A first, quick look for a secret inside a longer text. The slower patterns only see what passes. */
const WORTH_A_LOOK =
  /(?:passw(?:or)?d|secret|token|_?key)\\?["']?\s*(?:[=,]|:[ "']|value)|:\/\/[^\s/@]{1,400}@|kind: Secret/i;
const MIN_TEXT_LENGTH = 12;
/** Where a provider doesn't mark such an argument, it names a secret kept elsewhere. It is masked in place, and not followed. */
const NAMES_ANOTHER = /^secret$|(encryption|master|signing)_key$/;

/** Every secret in the input, wherever it stands, so that its copies can be masked too. */
export function harvest({ resources, drift, outputs, surroundings }: ChangeSet, { facts }: Knowledge): KnownSecrets {
  const secrets = new KnownSecrets();
  const attributesOf = (provider = '', type = '') => facts.get(provider)?.type(type)?.attributes;
  for (const { provider, type, before, after, importId } of [...resources, ...drift]) {
    search(before, after, attributesOf(provider, type), secrets);
    // These are imported by their value.
    if (importId && /^random_(password|bytes)$/.test(type)) secrets.add(importId);
  }
  for (const { name, before, after } of outputs)
    search({ [name]: before ?? null }, { [name]: after ?? null }, undefined, secrets);
  for (const { provider, type, value } of surroundings) {
    search(value, value, attributesOf(provider, type), secrets);
    // Whoever marks a variable means all of it.
    if (!type && isMap(value))
      for (const item of Object.values(value)) if (item instanceof Sensitive) collect(item, 'declared', secrets);
  }
  return secrets;
}

/** Goes down both sides together: what is a secret on one side is a secret on the other. */
function search(a: Value | undefined, b: Value | undefined, attributes: Attributes, secrets: KnownSecrets): void {
  if (typeof a === 'string') searchText(a, secrets);
  if (typeof b === 'string' && b !== a) searchText(b, secrets);
  if ((typeof a !== 'object' || a === null) && (typeof b !== 'object' || b === null)) return;

  if (a instanceof Sensitive || b instanceof Sensitive) return collectSides(a, b, 'declared', secrets);
  if (a instanceof Printed) search(a.content, a.content, undefined, secrets);
  if (b instanceof Printed) search(b.content, b.content, undefined, secrets);
  if (Array.isArray(a) || Array.isArray(b)) {
    const old = Array.isArray(a) ? a : [];
    const next = Array.isArray(b) ? b : [];
    for (let i = 0; i < Math.max(old.length, next.length); i++) search(old[i], next[i], attributes, secrets);
  }
  if (isMap(a) || isMap(b)) searchMembers(isMap(a) ? a : {}, isMap(b) ? b : {}, attributes, secrets);
}

function searchMembers(first: ValueMap, second: ValueMap, attributes: Attributes, secrets: KnownSecrets): void {
  eachMember(first, second, (key, a, b) => {
    if (isBlank(a) && (a === b || isBlank(b))) return;
    const facts = attributes?.get(key);
    const isNamed =
      mayNameSecret(key) && (isSecretMember(first, key, a) || (b !== a && isSecretMember(second, key, b)));
    if (facts?.sensitive || (isNamed && !(facts && NAMES_ANOTHER.test(key)))) collectSides(a, b, 'schema', secrets);
    else search(a, b, facts?.attributes, secrets);
  });
}

function isBlank(value: Value | undefined): boolean {
  return typeof value === 'object' ? isEmpty(value) : !value || value === true;
}

function collectSides(a: Value | undefined, b: Value | undefined, certainty: Certainty, secrets: KnownSecrets): void {
  for (const side of a === b ? [a] : [a, b])
    collect(side, typeof unmarked(side) === 'object' ? 'nearby' : certainty, secrets);
}

function searchText(text: string, secrets: KnownSecrets): void {
  if (text.length < MIN_TEXT_LENGTH || !WORTH_A_LOOK.test(text)) return;
  const content = openJson(text)?.content;
  if (content) search(content, content, undefined, secrets);
  else for (const span of shapedSecrets(text)) collect(text.slice(...span), 'schema', secrets);
}
