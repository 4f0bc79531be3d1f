import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Results kept on disk as they come, so that a run that is stopped loses nothing. */
export class Checkpoints<Result> {
  private readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
    mkdirSync(folder, { recursive: true });
  }

  get(name: string): Result | undefined {
    const file = this.fileOf(name);
    return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Result) : undefined;
  }

  set(name: string, result: Result): Result {
    const draft = `${this.fileOf(name)}.${process.pid}`;
    writeFileSync(draft, JSON.stringify(result));
    renameSync(draft, this.fileOf(name));
    return result;
  }

  private fileOf(name: string): string {
    return join(this.folder, `${name}.json`);
  }
}
