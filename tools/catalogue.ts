import { globSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import * as v from 'valibot';
import { parse } from 'yaml';
import { CatalogueFile } from '../src/knowledge/known-issue.ts';

const FOLDER = new URL('../src/knowledge/issues/', import.meta.url);

export interface CatalogueListing {
  provider: string;
  id: string;
}

export function listCatalogue(): CatalogueListing[] {
  const files = globSync('*/*.yaml', { cwd: FOLDER }).sort();
  return files.map((file) => ({ provider: dirname(file), id: basename(file, '.yaml') }));
}

export function readEntry({ provider, id }: CatalogueListing): CatalogueFile {
  const file = `${provider}/${id}.yaml`;
  try {
    const result = v.safeParse(CatalogueFile, parse(readFileSync(new URL(file, FOLDER), 'utf8')));
    if (!result.success) throw new Error(v.summarize(result.issues));
    if (result.output.id !== id) throw new Error('The file must be named after the id');
    return result.output;
  } catch (error) {
    throw new Error(`${file}: ${error instanceof Error ? error.message : String(error)}`, { cause: error });
  }
}
