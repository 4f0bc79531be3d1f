import { readdirSync, readFileSync } from 'node:fs';
import * as v from 'valibot';
import { parse } from 'yaml';
import { CatalogueFile } from '../src/knowledge/known-issue.ts';

export const CATALOGUE_FOLDER = new URL('../src/knowledge/issues/', import.meta.url);

export interface CatalogueListing {
  provider: string;
  id: string;
}

export function listCatalogue(): CatalogueListing[] {
  return readdirSync(CATALOGUE_FOLDER).flatMap((provider) =>
    readdirSync(new URL(provider, CATALOGUE_FOLDER)).map((file) => ({ provider, id: file.replace(/\.yaml$/, '') })),
  );
}

export function readEntry({ provider, id }: CatalogueListing): CatalogueFile {
  const file = `${provider}/${id}.yaml`;
  try {
    const result = v.safeParse(CatalogueFile, parse(readFileSync(new URL(file, CATALOGUE_FOLDER), 'utf8')));
    if (!result.success) throw new Error(v.summarize(result.issues));
    if (result.output.id !== id) throw new Error('The file must be named after the id');
    return result.output;
  } catch (error) {
    throw new Error(`${file}: ${error instanceof Error ? error.message : String(error)}`, { cause: error });
  }
}
