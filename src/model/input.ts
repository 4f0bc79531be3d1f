/** A file or a paste. The name is for messages only: inputs are told apart by content. */
export interface InputFile {
  name: string;
  content: Uint8Array | string;
}

/** The input can't be used. The message says what it looked like and what to bring instead, and quotes no value. */
export class InputError extends Error {
  /** The command that makes the right input. */
  readonly command: string | undefined;
  override name = 'InputError';

  constructor(message: string, command?: string) {
    super(message);
    this.command = command;
  }
}

export const LIMITS = { bytes: 400 * 2 ** 20, resources: 500_000, nesting: 500 } as const;
