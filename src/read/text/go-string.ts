const ESCAPE = /\\(x[\da-f]{2}|u[\da-f]{4}|U00(?:0[\da-f]|10)[\da-f]{4}|[abfnrtv"\\])/g;
const CONTROLS: Record<string, string> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

/** Just past the string that opens at `start`, or -1 if it never closes. */
export function endOfString(line: string, start: number): number {
  for (let quote = line.indexOf('"', start + 1); quote >= 0; quote = line.indexOf('"', quote + 1)) {
    let escapes = quote;
    while (line[escapes - 1] === '\\') escapes--;
    if ((quote - escapes) % 2 === 0) return quote + 1;
  }
  return -1;
}

/** Plans quote strings with Go's `%q`, whose escapes are neither JSON's nor HCL's. */
export function unquote(line: string, start: number, end: number): string {
  const text = line.slice(start + 1, end - 1);
  return text.includes('\\') ? text.replace(ESCAPE, unescape) : text;
}

function unescape(_match: string, escape: string): string {
  return escape.length > 1 ? String.fromCodePoint(parseInt(escape.slice(1), 16)) : (CONTROLS[escape] ?? escape);
}
