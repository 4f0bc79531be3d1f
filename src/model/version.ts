/** Negative, zero or positive, as `a` is older than, the same as or newer than `b`, as far as both go. */
export function compareVersions(a: string, b: string): number {
  const [first = [], second = []] = [a, b].map((version) =>
    version.split('.').map((part) => Number.parseInt(part, 10)),
  );
  return first.map((part, i) => part - (second[i] ?? part)).find(Boolean) ?? 0;
}
