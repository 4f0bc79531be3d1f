/** A JSON object with one member a line, sorted, so that a regenerated file makes a readable diff. */
export function jsonLines(members: ReadonlyMap<string, unknown>): string {
  const lines = [...members.keys()].sort().map((key) => `\n${JSON.stringify(key)}:${JSON.stringify(members.get(key))}`);
  return `{${lines.join(',')}\n}`;
}
