/** Negative, zero or positive, as `a` is older than, the same as or newer than `b`. */
export function compareVersions(a: string, b: string): number {
  const [first, second] = [a, b].map((version) => version.split('.').map((part) => Number.parseInt(part, 10)));
  return [0, 1, 2].map((i) => (first![i] ?? 0) - (second![i] ?? 0)).find(Boolean) ?? 0;
}
