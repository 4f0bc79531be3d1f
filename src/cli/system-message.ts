import { getSystemErrorMap } from 'node:util';

/** "no such file or directory", without the code and the call that Node puts round it. */
export function systemMessage(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.cause) return systemMessage(error.cause);
  const known = 'errno' in error && typeof error.errno === 'number' && getSystemErrorMap().get(error.errno);
  return known ? known[1] : error.message;
}
