import type { AttributeFacts, TypeFacts } from '../../src/model/facts.ts';

/** How many of the configurable attributes have each answer on replacement. Blocks and `id` aren't counted. */
export function describeCoverage(types: Iterable<TypeFacts>): string {
  const all = [...types];
  const top = all.flatMap(({ attributes }) => leaves(attributes, 1));
  const every = all.flatMap(({ attributes }) => leaves(attributes, Infinity));
  return `${all.length} types\ntop level: ${shares(top)}\nall levels: ${shares(every)}`;
}

function leaves(attributes: TypeFacts['attributes'], depth: number): AttributeFacts[] {
  if (depth === 0) return [];
  return [...attributes].flatMap(([name, facts]) => {
    if (!facts.configurable || name === 'timeouts' || (name === 'id' && facts.computed)) return [];
    return facts.attributes ? leaves(facts.attributes, depth - 1) : [facts];
  });
}

function shares(attributes: AttributeFacts[]): string {
  const answers = ['yes', 'no', 'conditional', 'unknown'].map((answer) => {
    const count = attributes.filter(({ replace }) => replace === answer).length;
    return `${((100 * count) / attributes.length).toFixed(1)}% ${answer}`;
  });
  return `${attributes.length} attributes, ${answers.join(', ')}`;
}
