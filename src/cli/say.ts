import { printableLines } from '../render/prose.ts';

/** Anything but the result goes to standard error, so that the result can be piped. */
export function say(message: string): void {
  process.stderr.write(`plansift: ${printableLines(message).join('\n')}\n`);
}
