import { editBetween } from '../../../src/knowledge/edit.ts';
import type { Edit, Spelling } from '../../../src/model/facts.ts';
import type { Value } from '../../../src/model/value.ts';
import type { Data } from './data.ts';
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

/** An edit that the provider planned. */
export interface Move {
  field: Field;
  before: Data;
  after: Data;
  replaced: boolean;
}

export class Notebook {
  readonly attributes: Record<string, Finding> = {};

  about(field: Field): Finding {
    return (this.attributes[field.path.join('.')] ??= { replaced: [], updated: [], equal: [] });
  }

  record({ field, before, after, replaced }: Move): void {
    const edits = this.about(field)[replaced ? 'replaced' : 'updated'];
    const edit = editBetween(before as Value, after as Value);
    if (!edits.includes(edit)) edits.push(edit);
  }

  isAnswered(field: Field): boolean {
    const { replaced, updated } = this.about(field);
    return replaced.length + updated.length > 0;
  }
}
