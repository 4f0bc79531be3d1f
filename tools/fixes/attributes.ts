import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ProviderFacts, TypeFacts } from '../../src/model/facts.ts';

/** What an entry is checked against. */
export interface Vocabulary {
  types: string[];
  /** The dotted paths of a type's attributes. */
  paths(type: string): string[];
}

/** More places than this with one name, and an entry that gives only the name can't be pinned down. */
const MOST_PLACES = 3;

export function vocabularyOfFacts(facts: ProviderFacts): Vocabulary {
  const paths = (attributes: TypeFacts['attributes'] | undefined): string[] =>
    [...(attributes ?? [])].flatMap(([name, inner]) => [
      name,
      ...paths(inner.attributes).map((path) => `${name}.${path}`),
    ]);
  return { types: facts.typeNames(), paths: (type) => paths(facts.type(type)?.attributes) };
}

/** For a provider without facts: the types and attributes that its manual lists. */
export function vocabularyOfDocs(provider: string, checkout: string): Vocabulary {
  const folder = ['docs/resources', 'website/docs/r'].map((path) => join(checkout, path)).find(existsSync);
  if (!folder)
    throw new Error(`There are no facts for ${provider}, and ${checkout} holds no manual to check names against.`);
  const pages = new Map(
    readdirSync(folder).map((file) => [`${provider}_${file.split('.')[0]}`, readFileSync(join(folder, file), 'utf8')]),
  );
  return { types: [...pages.keys()], paths: (type) => listedPaths(pages.get(type) ?? '') };
}

function listedPaths(page: string): string[] {
  let prefix = '';
  return [...page.matchAll(/^### Nested Schema for `([\w.]+)`|^[*-] `(\w+)`/gm)].flatMap(([, block, attribute]) => {
    if (block) prefix = `${block}.`;
    return attribute ? [prefix + attribute] : [];
  });
}

/** A plain word is taken for a name only in quotes, or before a word such as "field". */
const NAME =
  /[`'"]([a-z][\w.*[\]]*)[^`'"]*?[`'"]|\b([a-z][a-z\d]*(?:[_.]\w+)+|[a-z]+(?= (?:field|attribute|argument|property|block)))/g;
const INDEX = /\.(?:\d+|\*)(?=\.|$)|\.?\[[^\]]*\]/g;

/** Those of a type's paths that a changelog entry names. */
export function namedPaths(text: string, type: string, paths: string[]): string[] {
  const written = [...text.replaceAll(/(?<=\w)'(?=\w)/g, '').matchAll(NAME)].map(
    ([, quoted, bare]) => quoted ?? bare ?? '',
  );
  const names = written.map((name) => name.replace(`${type}.`, '').replaceAll(INDEX, ''));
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
