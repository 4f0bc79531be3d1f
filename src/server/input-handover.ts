import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Bytes } from './blob-store.ts';

export interface HeldFile {
  name: string;
  content: Bytes;
}

/** Holds the files of `plansift FILE` in memory until the page that was opened for them collects them, once. */
export class InputHandover {
  private files: HeldFile[] | undefined;
  readonly token = randomBytes(16).toString('hex');

  constructor(files: HeldFile[] | undefined) {
    this.files = files;
  }

  collect(authorization: string): FormData | undefined {
    if (!this.files || !timingSafeEqual(digest(authorization), digest(`Bearer ${this.token}`))) return undefined;
    const form = new FormData();
    for (const { name, content } of this.files) form.append('file', new Blob([content]), name);
    this.files = undefined;
    return form;
  }
}

function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}
