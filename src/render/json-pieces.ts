/**
 * `JSON.stringify` of an object or a list, in pieces. A member that is an iterator is written as a list, an item at a
 * time, so that neither the items nor their text need all be in memory.
 */
export function* jsonPieces(document: object): Generator<string> {
  const isList = Array.isArray(document);
  yield isList ? '[' : '{';
  let comma = '';
  for (const [name, member] of Object.entries(document)) {
    if (member === undefined && !isList) continue;
    yield isList ? comma : `${comma}${JSON.stringify(name)}:`;
    if (member instanceof Iterator) yield* listPieces(member);
    else yield JSON.stringify(member ?? null);
    comma = ',';
  }
  yield isList ? ']' : '}';
}

function* listPieces(items: Iterable<unknown>): Generator<string> {
  yield '[';
  let comma = '';
  for (const item of items) {
    yield comma + JSON.stringify(item);
    comma = ',';
  }
  yield ']';
}
