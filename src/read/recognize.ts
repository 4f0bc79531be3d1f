import type { ChangeSet } from '../model/change-set.ts';
import { InputError, type InputFile } from '../model/input.ts';
import { decode, startsWith } from './decode.ts';
import { wholeDocuments } from './json/documents.ts';
import { recognizeDocuments } from './recognize-json.ts';
import { notAPlan } from './refusals.ts';
import type { State } from './state/state.ts';

/** One thing that a file holds. A log can hold several. */
export type Found =
  | { kind: 'plan'; plan: ChangeSet }
  | { kind: 'state'; state: State }
  | { kind: 'versions'; versions: Map<string, string> }
  | { kind: 'schemas'; schemas: unknown }
  | { kind: 'rules'; text: string };

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const PLAN_FILE_0_11 = [...new TextEncoder().encode('tfplan'), 2];

/** Goes by content alone. Gives at least one thing, or throws an `InputError` that says what the file looked like. */
export async function recognize(content: InputFile['content']): Promise<Found[]> {
  const bytes = await decode(content);
  if (startsWith(bytes, ZIP)) {
    const { readPlanFile } = await import('./plan-file/plan-file.ts');
    return [{ kind: 'plan', plan: await readPlanFile(bytes) }];
  }
  if (startsWith(bytes, PLAN_FILE_0_11)) {
    throw notAPlan(
      'This is a plan file of Terraform 0.11 or older, which only that release can open: paste the text of `terraform show`',
    );
  }
  const documents = wholeDocuments(bytes);
  if (documents?.length === 0) throw notAPlan('This input is empty');
  // Terragrunt's JSON log has plan text in its messages.
  const found =
    documents && !documents[0]!.members().has('msg')
      ? recognizeDocuments(documents.map((node) => ({ node })))
      : (await import('./recognize-text.ts')).recognizeText(bytes);
  if (found instanceof InputError) throw found;
  return found;
}
