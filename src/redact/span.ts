/** Where a secret starts and ends in a text. */
export type Span = [start: number, end: number];

/** The text with each span, or each run of spans that touch, replaced. */
export function replaceSpans(text: string, spans: Span[], replace: (secret: string) => string): string {
  if (spans.length === 0) return text;
  const merged: Span[] = [];
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  let result = '';
  let at = 0;
  for (const [start, end] of merged) {
    result += text.slice(at, start) + replace(text.slice(start, end));
    at = end;
  }
  return result + text.slice(at);
}
