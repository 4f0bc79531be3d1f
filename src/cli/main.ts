import { InputError } from '../model/input.ts';
import { LinkError } from '../share/link-error.ts';
import { EXIT } from './exit-codes.ts';
import { createProgram } from './program.ts';
import { say } from './say.ts';
import { systemMessage } from './system-message.ts';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // The reader has seen enough, as `head` does. The gate's exit code stands.
  if (error.code === 'EPIPE') return;
  say(`Can't write the output: ${systemMessage(error)}.`);
  process.exitCode = EXIT.error;
});
// With `2>&1 | head` this closes too, and there is nowhere left to say so.
process.stderr.on('error', () => {});

createProgram()
  .parseAsync()
  .catch((error: unknown) => {
    say(explain(error));
    process.exitCode = EXIT.error;
  });

function explain(error: unknown): string {
  if (error instanceof InputError) return error.command ? `${error.message}\n\n  ${error.command}\n` : error.message;
  if (error instanceof LinkError) return error.message;
  // An unexpected error's message may quote the input, and this may be a CI log.
  if (process.env.PLANSIFT_DEBUG && error instanceof Error) return error.stack ?? error.message;
  return 'This is a fault in plansift, not in your input. Set PLANSIFT_DEBUG=1 for details, which may quote the input.';
}
