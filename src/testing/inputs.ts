import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { ChangeSet } from '../model/change-set.ts';
import { InputError, type InputFile } from '../model/input.ts';
import { readInputs } from '../read/read.ts';

const FIXTURES = new URL('../../fixtures/', import.meta.url);

/** `fixture('fmt-destroy/plan.json')` */
export function fixture(path: string): Buffer {
  return readFileSync(new URL(path, FIXTURES));
}

export function casesWith(...files: string[]): string[] {
  const names = readdirSync(FIXTURES).filter((name) => !name.includes('.'));
  return names.filter((name) => files.every((file) => existsSync(new URL(`${name}/${file}`, FIXTURES))));
}

/** Anything but text and bytes is written as JSON. */
export function asFiles(contents: unknown[]): InputFile[] {
  return contents.map((content, index) => ({
    name: `input-${index + 1}`,
    content: typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content),
  }));
}

export async function read(...contents: unknown[]): Promise<ChangeSet> {
  return (await readInputs(asFiles(contents), { ordered: true })).changeSet;
}

export async function refusalOf(...contents: unknown[]): Promise<InputError> {
  try {
    await read(...contents);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
  throw new Error('The input was accepted');
}
