import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ProviderFacts, TypeFacts } from '../../src/model/facts.ts';

/** The dotted paths of a resource type's attributes; undefined if there is no such type. */
export type AttributePaths = (type: string) => string[] | undefined;

/** More places than this with one name, and an entry that gives only the name can't be pinned down. */
const MOST_PLACES = 3;

export function pathsFromFacts(facts: ProviderFacts): AttributePaths {
  const paths = (attributes: TypeFacts['attributes'] | undefined): string[] =>
    [...(attributes ?? [])].flatMap(([name, inner]) => [
      name,
      ...paths(inner.attributes).map((path) => `${name}.${path}`),
    ]);
  return (type) => facts.type(type) && paths(facts.type(type)?.attributes);
}

/** For a provider without facts: the attributes that its manual lists. */
export function pathsFromDocs(checkout: string): AttributePaths {
  return (type) => {
    const name = type.slice(type.indexOf('_') + 1);
    const pages = [`docs/resources/${name}.md`, `website/docs/r/${name}.html.md`, `website/docs/r/${name}.md`];
    const page = pages.map((path) => join(checkout, path)).find(existsSync);
    if (!page) return undefined;
    let prefix = '';
    return [...readFileSync(page, 'utf8').matchAll(/^### Nested Schema for `([\w.]+)`|^[*-] `(\w+)`/gm)].flatMap(
      ([, block, attribute]) => {
        if (block) prefix = `${block}.`;
        return attribute ? [prefix + attribute] : [];
      },
    );
  };
}

/** The paths that a changelog entry names. A bare word counts only in code quotes, or with an underscore in it. */
export function namedPaths(text: string, paths: string[]): string[] {
  const names = [...text.matchAll(/`([a-z][\w.*[\]]*)[^`]*`|\b([a-z][a-z\d]*(?:[_.]\w+)+)/g)].map(([, quoted, bare]) =>
    (quoted ?? bare ?? '').replaceAll(/\.(?:\d+|\*)(?=\.|$)|\[[^\]]*\]/g, ''),
  );
  const found = new Set(names.filter((name) => name !== 'id').flatMap((name) => placesOf(name, names, paths)));
  // "`size` in the `disk` block" is about disk.size alone.
  return [...found].filter((path) => ![...found].some((other) => other.startsWith(`${path}.`)));
}

function placesOf(name: string, allNames: string[], paths: string[]): string[] {
  const places = paths.filter((path) => path === name || path.endsWith(`.${name}`));
  const inNamedBlock = places.filter((path) =>
    allNames.some((other) => other !== name && `.${path}`.includes(`.${other}.`)),
  );
  if (inNamedBlock.length > 0 && inNamedBlock.length <= MOST_PLACES) return inNamedBlock;
  if (places.includes(name)) return [name];
  return places.length <= MOST_PLACES ? places : [];
}
