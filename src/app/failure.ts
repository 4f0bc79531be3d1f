/** Errors lose their fields on the way out of a worker, so this crosses as data. */
export interface Failure {
  message: string;
  command?: string;
}

export function failureOf(error: unknown): Failure {
  const command = error instanceof Error && 'command' in error ? error.command : undefined;
  return { message: messageOf(error), command: typeof command === 'string' ? command : undefined };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
