import { openDocument, openJson } from '../diff/document.ts';
import type { Knowledge } from '../knowledge/load.ts';
import { decodeBase64Text } from '../model/base64.ts';
import type { ChangeSet } from '../model/change-set.ts';
import type { AttributeFacts } from '../model/facts.ts';
import { ExactNumber, isMap, member, Printed, Sensitive, unmarked, type Value, type ValueMap } from '../model/value.ts';
import { KnownSecrets } from './known-secrets.ts';
import { isSecretMember, isSecretName } from './names.ts';
import { shapedSecrets } from './shapes.ts';

type Attributes = ReadonlyMap<string, AttributeFacts> | undefined;

/** A first, quick look for a secret inside a longer text. The slower patterns only see what passes. */
const WORTH_A_LOOK =
  /(?:passw(?:or)?d|secret|token|_?key)\\?["']?\s*[=,]|(?:passw(?:or)?d|secret|token|_key)\\?["']?:[ "']|:\/\/[^\s/@]{1,400}@/i;
/** Inside a secret document, what plainly isn't the secret. */
const PUBLIC = /^(arn:|\/|projects\/)|^[a-z\d.-]+\.[a-z]{2,}([:/][\w./:-]{0,40})?$|\s/;
/** Where a provider doesn't mark such an argument, it names a secret kept elsewhere. It is masked in place, and not followed. */
const NAMES_ANOTHER = /^secret$|(encryption|master|signing)_key$/;
const MIN_OPAQUE_LENGTH = 12;

/** Every secret in the input, wherever it stands, so that its copies can be masked too. */
export function harvest({ resources, drift, outputs, surroundings }: ChangeSet, { facts }: Knowledge): KnownSecrets {
  const secrets = new KnownSecrets();
  const attributesOf = (provider = '', type = '') => facts.get(provider)?.type(type)?.attributes;
  for (const { provider, type, before, after } of [...resources, ...drift])
    search(before, after, attributesOf(provider, type), secrets);
  for (const { name, before, after } of outputs)
    search({ [name]: before ?? null }, { [name]: after ?? null }, undefined, secrets);
  for (const { provider, type, value } of surroundings) search(value, value, attributesOf(provider, type), secrets);
  return secrets;
}

/** Goes down both sides together: what is a secret on one side is a secret on the other. */
function search(a: Value | undefined, b: Value | undefined, attributes: Attributes, secrets: KnownSecrets): void {
  if (typeof a === 'string') searchText(a, secrets);
  if (typeof b === 'string' && b !== a) searchText(b, secrets);
  if ((typeof a !== 'object' || a === null) && (typeof b !== 'object' || b === null)) return;

  if (a instanceof Sensitive || b instanceof Sensitive) {
    collect(a, secrets);
    collect(b, secrets);
    return;
  }
  if (a instanceof Printed) search(a.content, a.content, undefined, secrets);
  if (b instanceof Printed) search(b.content, b.content, undefined, secrets);
  if (Array.isArray(a) && Array.isArray(b) && a.length === b.length) {
    a.forEach((item, i) => search(item, b[i], attributes, secrets));
  } else {
    if (Array.isArray(a)) for (const item of a) search(item, item, attributes, secrets);
    if (Array.isArray(b)) for (const item of b) search(item, item, attributes, secrets);
  }
  if (isMap(a)) for (const key in a) searchMember(key, a, b, attributes, secrets);
  if (isMap(b) && b !== a)
    for (const key in b) if (member(a, key) === undefined) searchMember(key, b, undefined, attributes, secrets);
}

function searchMember(
  key: string,
  object: ValueMap,
  other: Value | undefined,
  attributes: Attributes,
  secrets: KnownSecrets,
): void {
  const a = object[key];
  const b = other === object ? a : member(other, key);
  if (!a && !b) return;
  const facts = attributes?.get(key);
  const isNamed =
    !(facts && NAMES_ANOTHER.test(key)) && (isSecretMember(object, key, a) || isSecretMember(other, key, b));
  if (!facts?.sensitive && !isNamed) return search(a, b, facts?.attributes, secrets);
  collect(a, secrets);
  collect(b, secrets);
}

function searchText(text: string, secrets: KnownSecrets): void {
  if (text.length < MIN_OPAQUE_LENGTH || !WORTH_A_LOOK.test(text)) return;
  const content = openJson(text)?.content;
  if (content) search(content, content, undefined, secrets);
  else for (const span of shapedSecrets(text)) secrets.add(text.slice(...span));
}

/** Takes everything in a value for a secret. */
function collect(marked: Value | undefined, secrets: KnownSecrets): void {
  const value = unmarked(marked);
  if (typeof value === 'string') collectText(value, secrets);
  else if (typeof value === 'number') secrets.add(String(value));
  else if (value instanceof ExactNumber) secrets.add(value.digits);
  else if (value instanceof Printed) collectParts(value.content, secrets);
  else if (Array.isArray(value)) for (const item of value) collect(item, secrets);
  else if (isMap(value)) for (const item of Object.values(value)) collect(item, secrets);
}

/** A part of a secret may be copied alone: a field of a JSON secret, or the password in a URL. */
function collectText(text: string, secrets: KnownSecrets): void {
  secrets.add(text);
  for (const span of shapedSecrets(text)) secrets.add(text.slice(...span));
  const decoded = decodeBase64Text(text);
  if (decoded) collectText(decoded, secrets);
  else collectParts(openDocument(text)?.content, secrets);
}

function collectParts(value: Value | undefined, secrets: KnownSecrets): void {
  if (typeof value === 'string' && value.length >= MIN_OPAQUE_LENGTH && !PUBLIC.test(value)) secrets.add(value);
  else if (Array.isArray(value)) for (const item of value) collectParts(item, secrets);
  else if (isMap(value)) {
    for (const [key, item] of Object.entries(value)) {
      (isSecretName(key) || isSecretMember(value, key, item) ? collect : collectParts)(item, secrets);
    }
  }
}
