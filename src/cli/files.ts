import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { InputError, LIMITS } from '../model/input.ts';
import type { HeldFile } from '../server/input-handover.ts';
import { systemMessage } from './system-message.ts';

export const STANDARD_INPUT = '-';

export async function readFiles(inputPaths: readonly string[], rulesPath?: string): Promise<HeldFile[]> {
  const paths = rulesPath === undefined ? inputPaths : [...inputPaths, rulesPath];
  if (paths.filter((path) => path === STANDARD_INPUT).length > 1) {
    throw new InputError('Standard input ("-") can be only one of the files.');
  }
  // Names end up in links, so they keep their folders only where nothing else tells two files apart.
  const areDistinct = new Set(paths.map((path) => basename(path))).size === paths.length;
  return Promise.all(
    paths.map(async (path) => {
      if (path === STANDARD_INPUT) return { name: 'standard input', content: await readStandardInput() };
      return { name: areDistinct ? basename(path) : path, content: readPath(path) };
    }),
  );
}

function readPath(path: string): HeldFile['content'] {
  try {
    if (statSync(path).size <= LIMITS.bytes) return readFileSync(path);
  } catch (error) {
    throw new InputError(`Can't read ${path}: ${systemMessage(error)}.`);
  }
  throw tooLarge(path);
}

async function readStandardInput(): Promise<HeldFile['content']> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > LIMITS.bytes) throw tooLarge('Standard input');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function tooLarge(name: string): InputError {
  return new InputError(`${name} is larger than the limit of ${LIMITS.bytes / 2 ** 20} MiB.`);
}
