import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Every chunk of the built CLI is in dist/cli, beside dist/app. */
export const APP_FOLDER = join(fileURLToPath(import.meta.url), '../../app');

export async function readKnowledge(file: string): Promise<unknown> {
  return JSON.parse(readFileSync(join(APP_FOLDER, 'knowledge', file), 'utf8'));
}
