import { basename } from 'node:path';
import { InputError, LIMITS } from '../model/input.ts';
import { recognize } from '../read/recognize.ts';
import type { HeldFile } from '../server/input-handover.ts';
import { readFile } from './read-file.ts';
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
      const isPiped = path === STANDARD_INPUT;
      const content = await (isPiped ? readStandardInput() : readPath(path));
      if (path === rulesPath) await checkIsRules(path, content);
      return { name: isPiped ? 'standard input' : areDistinct ? basename(path) : path, content };
    }),
  );
}

/** The engine tells files apart by content, and would take a state given by mistake for part of the input. */
async function checkIsRules(path: string, content: HeldFile['content']): Promise<void> {
  const found = await recognize(content).catch(() => []);
  if (!found.some(({ kind }) => kind === 'rules')) {
    throw new InputError(`${path} isn't a rules file, which is YAML that starts with \`plansift-rules: 1\`.`);
  }
}

async function readPath(path: string): Promise<HeldFile['content']> {
  const content = await readFile(path, LIMITS.bytes).catch((error: unknown) => {
    throw new InputError(`Can't read ${path}: ${systemMessage(error)}.`);
  });
  if (!content) throw tooLarge(path);
  return content;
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
