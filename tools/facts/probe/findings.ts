import type { Edit, Spelling } from '../../../src/model/facts.ts';
import { isBlank, type Data } from './data.ts';
import type { Field } from './fields.ts';

/** What was seen of one attribute or block. */
export interface Finding {
  /** Edits that forced replacement, and edits that were planned in place. One edit may be in both. */
  replaced: Edit[];
  updated: Edit[];
  equal: Spelling[];
  default?: Data;
  /** A schema can't say of a block that the provider fills it in. */
  computed?: true;
  /** The provider's last complaint, which tells what seed would help. */
  refusal?: string;
}

export interface TypeFindings {
  sdkV2?: boolean;
  refusal?: string;
  /** By dotted path. */
  attributes: Record<string, Finding>;
}

export class Notebook {
  readonly attributes: Record<string, Finding> = {};

  about(field: Field): Finding {
    return (this.attributes[field.path.join('.')] ??= { replaced: [], updated: [], equal: [] });
  }

  record(field: Field, before: Data, after: Data, replaced: boolean): void {
    const edits = this.about(field)[replaced ? 'replaced' : 'updated'];
    const edit = editBetween(before, after);
    if (!edits.includes(edit)) edits.push(edit);
  }

  isAnswered(field: Field): boolean {
    const { replaced, updated } = this.about(field);
    return replaced.length + updated.length > 0;
  }
}

function editBetween(before: Data, after: Data): Edit {
  if (before === null || (isBlank(before) && after !== null)) return 'set';
  if (isBlank(after)) return 'unset';
  const growth = sizeOf(after) - sizeOf(before);
  if (growth === 0) return 'changed';
  return growth > 0 ? 'grows' : 'shrinks';
}

/** Of a number, a list or an IPv4 range. */
function sizeOf(value: Data): number {
  if (typeof value === 'number') return value;
  if (typeof value === 'string') return -Number(/^[\d.]+\/(\d+)$/.exec(value)?.[1] ?? 0);
  return Array.isArray(value) ? value.length : 0;
}
