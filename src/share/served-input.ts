import { InputError, type InputFile } from '../model/input.ts';
import { INPUT_PATH } from './protocol.ts';

/**
 * Collects the files of `plansift FILE [FILE]`, in the order given, with the token from `#input=<token>`.
 * The token works once: take it out of the address bar, and don't ask twice.
 */
export async function fetchServedInput(appUrl: string, token: string): Promise<InputFile[]> {
  const headers = { Authorization: `Bearer ${encodeURIComponent(token)}` };
  const response = await fetch(new URL(INPUT_PATH, appUrl), { method: 'POST', headers }).catch(() => undefined);
  if (!response?.ok) {
    throw new InputError(
      'This address hands over its input once, and has done so or has stopped. Run the command again, or drop the file here.',
    );
  }
  const files = (await response.formData()).getAll('file').filter((part) => typeof part !== 'string');
  return Promise.all(
    files.map(async (file) => ({ name: file.name, content: new Uint8Array(await file.arrayBuffer()) })),
  );
}
