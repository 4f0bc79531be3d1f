import { openJson } from '../diff/document.ts';
import { expand } from '../diff/expand.ts';
import { withSides, type DiffNode } from '../diff/node.ts';
import { quoteHcl } from '../model/address.ts';
import { MASK } from '../model/report.ts';
import { isNull, isZero } from '../model/value.ts';
import type { Masker } from '../redact/masker.ts';
import { keyText, literal, maskedLiteral, readableText } from './literal.ts';

const MAX_LENGTH = 56;
const CONTEXT = 14;
const MAX_MEMBERS = 3;
const TELLING = /^(Sid|name|key|Effect|Action|from_port|to_port|port|containerPort|category|value)$/;

/** What changes at a node, in a few words. */
export function gistOf(node: DiffNode, masker: Masker): string {
  const { difference, before, after } = node;
  if (difference === 'mark') return 'same value, another mark';
  if (masker.hides(node)) return `${maskedLiteral(before)} → ${maskedLiteral(after)}`;
  if (difference === 'order') return 'reordered';
  if (isNull(before) && isNull(after)) return `${difference === 'added' ? 'adds' : 'removes'} a null`;
  if (difference === 'layout') return 'same content, another layout';
  if (node.role === 'element' && difference !== 'changed') {
    const brief = briefOf(node, before ?? after, masker);
    return `${difference === 'added' ? 'adds' : 'removes'} ${/^"[^\s"\\]+"$/.test(brief) ? brief.slice(1, -1) : brief}`;
  }
  const [old, next] = [readableText(before), readableText(after)];
  if (old && next) return contrast(masker.scrub(old.text), masker.scrub(next.text));
  return `${briefOf(node, before, masker)} → ${briefOf(node, after, masker)}`;
}

/** Two texts, cut down to where they part. */
function contrast(before: string, after: string): string {
  let shared = 0;
  while (shared < before.length && before[shared] === after[shared]) shared++;
  const isLong = Math.max(before.length, after.length) > MAX_LENGTH;
  const from = isLong && shared > CONTEXT ? shared - CONTEXT : 0;
  const part = (text: string) => (text === MASK ? MASK : quoteHcl(`${from > 0 ? '…' : ''}${clip(text.slice(from))}`));
  return `${part(before)} → ${part(after)}`;
}

function clip(text: string): string {
  return text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH - 1)}…` : text;
}

function briefOf(node: DiffNode, value: DiffNode['before'], masker: Masker, depth = 0): string {
  if (masker.hides(node)) return maskedLiteral(value);
  if (typeof value === 'string') {
    if (value.length > MAX_LENGTH && openJson(value)) return 'jsonencode(…)';
    const text = masker.scrub(value);
    return text === MASK ? MASK : quoteHcl(clip(text));
  }
  const parts = depth < 2 ? expand(withSides(node, undefined, value)) : undefined;
  const telling = parts?.filter(({ after }) => Array.isArray(value) || !isZero(after)) ?? [];
  if (telling.length === 0) return literal(value, masker);

  const rank = ({ step }: DiffNode) => Number(!TELLING.test(String(step)));
  const items = telling
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MAX_MEMBERS)
    .map((part) => {
      const text = briefOf(part, part.after, masker, depth + 1);
      return typeof part.step === 'string' ? `${keyText(part.step, masker)} = ${text}` : text;
    });
  const list = [...items, ...(telling.length > MAX_MEMBERS ? ['…'] : [])].join(', ');
  return Array.isArray(value) ? `[${list}]` : `{ ${list} }`;
}
