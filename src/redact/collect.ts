import { openJson } from '../diff/document.ts';
import { decodeBase64Text } from '../model/base64.ts';
import { ExactNumber, isMap, Printed, unmarked, type Value } from '../model/value.ts';
import type { KnownSecrets } from './known-secrets.ts';
import { isSecretMember, isSecretName } from './names.ts';
import { shapedSecrets } from './shapes.ts';

/**
 * How sure it is that a masked value is itself the secret, and so whether its copies are masked too.
 * - `declared`: someone marked or named this very value.
 * - `schema`: the provider marks whatever the attribute holds, such as a parameter that stores a subnet's id.
 * - `nearby`: it is part of something secret. Terraform marks a whole set or document for one secret in it.
 */
export type Certainty = 'declared' | 'schema' | 'nearby';

const IDENTIFIER = /^(arn:\S+|(\/subscriptions|projects)\/\S+|[a-z]+-[\da-f]{8}([\da-f]{9})?|[\d.]+\/\d+)$/;
/** Words, small numbers and host names, however they are joined. */
const WORDS =
  /^(?:(?:[A-Z]?[a-z]{1,16}|[A-Z]{1,12}(?![a-z])|\d{1,5}(?!\w))(?:[-_./:*]{1,3}|(?=[A-Z][a-z]{2}|Id$)|$)){1,12}$/;
const MAX_WORDS_LENGTH = 80;
const SUSPECT = /secret|pass|token|key/i;
const OPAQUE_RUN = /[\w+/=-]{16,}/g;

function isPlain(text: string): boolean {
  return IDENTIFIER.test(text) || (text.length <= MAX_WORDS_LENGTH && !SUSPECT.test(text) && WORDS.test(text));
}

/** Adds what is in a masked value to the secrets. */
export function collect(marked: Value | undefined, certainty: Certainty, secrets: KnownSecrets): void {
  const value = unmarked(marked);
  if (typeof value === 'string') collectText(value, certainty, secrets);
  else if (typeof value === 'number') secrets.add(String(value));
  else if (value instanceof ExactNumber) secrets.add(value.digits);
  else if (value instanceof Printed) collect(value.content, 'nearby', secrets);
  else if (Array.isArray(value)) for (const item of value) collect(item, certainty, secrets);
  else if (isMap(value)) {
    for (const [key, item] of Object.entries(value)) {
      const isNamed = isSecretName(key) || (key.toLowerCase().endsWith('value') && isSecretMember(value, key, item));
      collect(item, isNamed && certainty === 'nearby' ? 'schema' : certainty, secrets);
    }
  }
}

/** A part of a secret may be copied alone: a field of a JSON secret, or the password in a URL. */
function collectText(text: string, certainty: Certainty, secrets: KnownSecrets): void {
  if (secrets.has(text.trim())) return;
  if (certainty === 'nearby' ? isPlain(text) : certainty === 'schema' && IDENTIFIER.test(text)) return;
  secrets.add(text);
  for (const span of shapedSecrets(text)) secrets.add(text.slice(...span));
  const decoded = decodeBase64Text(text);
  const content = openJson(text)?.content;
  if (decoded) collectText(decoded, certainty, secrets);
  else if (content) collect(content, 'nearby', secrets);
  else if (text.includes('\n')) for (const [run] of text.matchAll(OPAQUE_RUN)) if (!isPlain(run)) secrets.add(run);
}
