import type { OutputChange } from '../../model/change-set.ts';
import { BodyReader } from './body.ts';
import type { Cursor } from './cursor.ts';
import { SideBuilder } from './sides.ts';

const ACTIONS = { '+': 'create', '~': 'update', '-': 'delete' } as const;

/** From the line after `Changes to Outputs:`. */
export function readOutputs(cursor: Cursor): OutputChange[] {
  cursor.skipBlankLines();
  const outputs: OutputChange[] = [];
  for (const entry of new BodyReader(cursor).readBare().entries) {
    if (entry.key === undefined) continue;
    const { before, after } = new SideBuilder().entry(entry);
    if (before === after && !entry.marker) continue;
    const action = ACTIONS[entry.marker || '~'];
    outputs.push({ name: entry.key, action, before, after: action === 'delete' ? undefined : after });
  }
  return outputs;
}
