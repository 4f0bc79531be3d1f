import { memoized } from '../../model/collections.ts';

const compiled = memoized((glob: string) => {
  const literals = glob.split('*').map((literal) => RegExp.escape(literal));
  return new RegExp(`^${literals.join('.*')}$`, 's');
});

/** `*` stands for any run of characters. */
export function fitsGlob(glob: string, text: string): boolean {
  const star = glob.indexOf('*');
  if (star < 0) return glob === text;
  return text.startsWith(glob.slice(0, star)) && compiled(glob).test(text);
}

/** How many of `names` a path pattern spans, at the most; -1 if it doesn't fit. `**` stands for any number of names. */
export function spanOf(pattern: readonly string[], names: readonly string[], from = 0, at = 0): number {
  const part = pattern[from];
  if (part === undefined) return at;
  if (part !== '**')
    return at < names.length && fitsGlob(part, names[at]!) ? spanOf(pattern, names, from + 1, at + 1) : -1;
  for (let next = names.length; next >= at; next--) {
    const span = spanOf(pattern, names, from + 1, next);
    if (span >= 0) return span;
  }
  return -1;
}
