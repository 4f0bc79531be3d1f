import { ExactNumber, isMap, setMember, type Value } from './value.ts';

/** A double holds any 15 digits, so only a longer number, or one with an exponent, can be rounded. */
const MAY_HOLD_LONG_NUMBER = /(?:^|[:,[])\s*-?(?:[\d.]{16}|[\d.]+[eE])/;
const LONG_NUMBER = /[\d.]{16}|[eE]/;
const DECIMAL = /^([+-]?)(\d*)(?:\.(\d*))?(?:[eE]([+-]?\d+))?$/;

/** Above every short number, so that a stand-in for a long one can't be mistaken for data. */
const FIRST_STAND_IN = 1e15;

/** Past this many zeros, a number is written with an exponent. */
const MAX_PADDING = 400;

/** `JSON.parse` with exact numbers. Its SyntaxError may quote the text, so never show the message. */
export function parseJson(text: string): Value {
  if (!MAY_HOLD_LONG_NUMBER.test(text)) return JSON.parse(text) as Value;
  const numbers: Value[] = [];
  const value = JSON.parse(withStandIns(text, numbers)) as Value;
  return numbers.length > 0 ? restoreNumbers(value, numbers) : value;
}

/**
 * A plain number where the double prints as the same decimal, so two spellings of one number are `===` or have the
 * same `digits`, and two different numbers never do.
 */
export function exactNumber(literal: string): number | ExactNumber {
  const rounded = Number(literal);
  if (!LONG_NUMBER.test(literal)) return rounded === 0 ? 0 : rounded;
  const digits = canonical(literal);
  if (digits === '0') return 0;
  return Number.isFinite(rounded) && canonical(String(rounded)) === digits ? rounded : new ExactNumber(digits);
}

function canonical(literal: string): string {
  const [, sign, whole = '', fraction = '', exponent = '0'] = DECIMAL.exec(literal) ?? [];
  if (!whole && !fraction) throw new SyntaxError('Not a number');
  const all = whole + fraction;
  const start = all.search(/[1-9]/);
  if (start < 0) return '0';
  let end = all.length;
  while (all[end - 1] === '0') end--;
  return (sign === '-' ? '-' : '') + placePoint(all.slice(start, end), BigInt(exponent) + BigInt(whole.length - start));
}

function placePoint(digits: string, position: bigint): string {
  const point = Number(position);
  if (point < -MAX_PADDING || point > digits.length + MAX_PADDING)
    return `${digits}e${position - BigInt(digits.length)}`;
  if (point <= 0) return `0.${'0'.repeat(-point)}${digits}`;
  return point >= digits.length ? digits.padEnd(point, '0') : `${digits.slice(0, point)}.${digits.slice(point)}`;
}

function withStandIns(text: string, numbers: Value[]): string {
  const token = /"|-?\d[\d.eE+-]*/g;
  let result = '';
  let copied = 0;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const [literal] = match;
    if (literal === '"') token.lastIndex = endOfString(text, token.lastIndex);
    else if (LONG_NUMBER.test(literal)) {
      // Throws for a malformed number, which the stand-in would hide. The spaces keep `-` or `.` from joining it.
      JSON.parse(literal);
      result += `${text.slice(copied, match.index)} ${FIRST_STAND_IN + numbers.length} `;
      numbers.push(exactNumber(literal));
      copied = token.lastIndex;
    }
  }
  return result + text.slice(copied);
}

function endOfString(text: string, from: number): number {
  for (let quote = text.indexOf('"', from); quote >= 0; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (text[quote - backslashes - 1] === '\\') backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
  return text.length;
}

/** Loops where a reviver would recurse, so that deep nesting can't overflow the stack. */
function restoreNumbers(root: Value, numbers: Value[]): Value {
  const pending: Value[] = [];
  const restore = (value: Value): Value => {
    if (typeof value === 'number' && value >= FIRST_STAND_IN) return numbers[value - FIRST_STAND_IN] ?? value;
    if (typeof value === 'object') pending.push(value);
    return value;
  };
  const result = restore(root);
  for (const parent of pending) {
    if (Array.isArray(parent)) parent.forEach((element, index) => (parent[index] = restore(element)));
    else if (isMap(parent)) for (const [key, value] of Object.entries(parent)) setMember(parent, key, restore(value));
  }
  return result;
}
