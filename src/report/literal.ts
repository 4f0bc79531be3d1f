import { quoteHcl } from '../model/address.ts';
import { decodeBase64Text } from '../model/base64.ts';
import { isIdentifier } from '../model/path.ts';
import { MASK } from '../model/report.ts';
import { ExactNumber, isNull, NotShown, Printed, Unknown, type Value } from '../model/value.ts';
import type { Masker } from '../redact/masker.ts';

const UNKNOWN_TEXT = '(known after apply)';

/** A value on one line, as HCL. Lists, objects and documents are only named. */
export function literal(value: Value | undefined, masker: Masker): string {
  if (isNull(value)) return 'null';
  if (typeof value === 'string') {
    const text = masker.scrub(value);
    return text === MASK ? MASK : quoteHcl(text);
  }
  if (typeof value === 'boolean') return String(value);
  if (typeof value === 'number') return masker.scrub(String(value));
  if (value instanceof ExactNumber) return masker.scrub(value.digits);
  if (value instanceof Unknown) return UNKNOWN_TEXT;
  if (value instanceof NotShown) return MASK;
  if (value instanceof Printed) return value.language === 'json' ? 'jsonencode(…)' : literal(value.content, masker);
  if (Array.isArray(value)) return value.length === 0 ? '[]' : '[…]';
  return Object.keys(value).length === 0 ? '{}' : '{…}';
}

/** A secret on one line. That there is none, or that it isn't known yet, may be said. */
export function maskedLiteral(value: Value | undefined): string {
  return isNull(value) ? 'null' : value instanceof Unknown ? UNKNOWN_TEXT : MASK;
}

/** The text to show for a string: a script that it encodes, or else itself. */
export function readableText(value: Value | undefined): { text: string; isBase64: boolean } | undefined {
  const text = value instanceof Printed && value.language === 'text' ? value.content : value;
  if (typeof text !== 'string') return undefined;
  const decoded = decodeBase64Text(text);
  return decoded?.includes('\n') ? { text: decoded, isBase64: true } : { text, isBase64: false };
}

export function keyText(key: string, masker: Masker): string {
  const text = masker.scrub(key);
  return isIdentifier(text) ? text : quoteHcl(text);
}
