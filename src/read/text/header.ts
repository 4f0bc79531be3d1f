import type { Action, ResourceChange } from '../../model/change-set.ts';

/** What the comments above a resource say of it. */
export type Facts = Partial<
  Pick<
    ResourceChange,
    'address' | 'action' | 'reason' | 'oldObject' | 'deposed' | 'movedFrom' | 'importId' | 'deferred'
  >
>;

export interface Header {
  address: string;
  deposed?: string;
  /** Absent for a sentence that we don't know. */
  sentence?: Facts & { drift?: true };
}

/** `-/+ resource "aws_instance" "web" {` */
export interface Opener {
  /** What its marker says. Absent where it has none. */
  facts?: Facts;
  keyword: string;
  type: string;
  name: string;
  open: boolean;
}

// A key may hold spaces, and any of the words below.
const ADDRESS = String.raw`[^\s"(]+(?:"(?:[^"\\]|\\.)*"[^\s"]*)*`;
const HEADER = new RegExp(String.raw`^(?:#+ +)?(${ADDRESS}) (?:\(deposed object (\w+)\) )?(.+)$`);
const LONGEST_HEADER = 10_000;
const OPENER = /^(?:(\S{1,3}) +)?(resource|data|action) +"([^"]+)" +"([^"]+)" *\{( *\})?(?: *# forces replacement)?$/;

const replace = (reason: string): Facts => ({ action: 'replace', reason });

const SENTENCES: [RegExp, NonNullable<Header['sentence']>][] = [
  [/^will be updated in-place$/, { action: 'update' }],
  [/^will be created$/, { action: 'create' }],
  [/^will be destroyed$/, { action: 'delete' }],
  [/^will be read during apply$/, { action: 'read' }],
  [/^must be replaced$/, replace('replace_because_cannot_update')],
  [/^must be replaced\b.* will not be destroyed$/, { ...replace('replace_because_cannot_update'), oldObject: 'kept' }],
  [/^is tainted, so (?:it )?must be replaced$/, replace('replace_because_tainted')],
  [/^will be replaced, as requested$/, replace('replace_by_request')],
  [/^will be replaced due to changes in replace_triggered_by$/, replace('replace_by_triggers')],
  [/^will be imported$/, { action: 'no-op', importId: '' }],
  [/^will (?:no longer be managed by|be removed from) .*(?:Terraform|OpenTofu)/, { action: 'forget' }],
  [/^has (?:been )?changed$/, { action: 'update', drift: true }],
  [/^has been deleted$/, { action: 'delete', drift: true }],
  [/^was deferred$/, { deferred: true }],
  [/^will be invoked$/, { action: 'invoke' }],
];
const MOVED = 'has moved to ';
/** A warning, or a line of the JSON that an import's identity is printed as. */
const ASIDE = /^(?:(?:# )?Warning: this will destroy|# {3,}["\d[\]{}]|# \}$)/;

const REASONS: [RegExp, string][] = [
  [/^because index \[.*\] is out of range for count$/, 'delete_because_count_index'],
  [/^because key \[.*\] is not in for_each map$/, 'delete_because_each_key'],
  [/^because resource (?:uses|does not use) /, 'delete_because_wrong_repetition'],
  [/, which is not in configuration$/, 'delete_because_no_move_target'],
  [
    /^because (?:module\.[\w-]+(?:\[(?:\d+|"(?:[^"\\]|\\.)*")\])?\.?)+ is not in configuration$/,
    'delete_because_no_module',
  ],
  [/ is not in configuration$/, 'delete_because_no_resource_config'],
  [/^because enabled is false$/, 'delete_because_enabled_false'],
  [/^config refers to values not yet known$/, 'read_because_config_unknown'],
  [/^depends on a resource or a module with changes pending$/, 'read_because_dependency_pending'],
  [/^config will be reloaded to verify a check block$/, 'read_because_check_nested'],
];

const marked = (action: Action, oldObject?: Facts['oldObject']): Facts =>
  oldObject ? { action, oldObject } : { action };

export const MARKERS = new Map<string, Facts>([
  ['+', marked('create')],
  ['~', marked('update')],
  ['!', marked('update')],
  ['-', marked('delete')],
  ['<=', marked('read')],
  ['.', marked('forget')],
  ['-/+', marked('replace')],
  ['+/-', marked('replace', 'destroyed-after')],
  ['+/.', marked('replace', 'kept')],
  ['./+', marked('replace', 'kept')],
]);

/** `# ADDRESS SENTENCE`. Markdown takes the `#` for a heading and drops it, so it is optional. */
export function parseHeader(text: string): Header | undefined {
  const [, address, deposed, words] = (text.length < LONGEST_HEADER && HEADER.exec(text)) || [];
  if (words === undefined || !address || !/\w\.|\]\./.test(address)) return undefined;
  if (words.startsWith(MOVED))
    return { address: words.slice(MOVED.length), sentence: { action: 'no-op', movedFrom: address } };
  return { address, deposed, sentence: SENTENCES.find(([pattern]) => pattern.test(words))?.[1] };
}

/** A comment between a header and its resource. Those that add nothing to the action give no facts. */
export function parseNote(text: string): Facts | undefined {
  if (text.startsWith('# imported using resource identity')) return { importId: '' };
  const note = /^(?:# )?\((?!\d+ unchanged)(.*)\)$/.exec(text)?.[1];
  if (note === undefined) return ASIDE.test(text) ? {} : undefined;
  const movedFrom = /^moved from (.+)$/.exec(note)?.[1];
  if (movedFrom) return { movedFrom };
  const imported = /^(?:imported from "(.*)"|will be imported first|imported (?:from|by) .*)$/.exec(note);
  if (imported) return { importId: imported[1] ?? '' };
  const reason = REASONS.find(([pattern]) => pattern.test(note))?.[1];
  return reason ? { reason } : {};
}

export function parseOpener(text: string): Opener | undefined {
  const [, marker, keyword, type, name, closed] = OPENER.exec(text) ?? [];
  if (!keyword || !type || !name || marker === '#' || marker === '//') return undefined;
  const facts = marker === undefined ? undefined : (MARKERS.get(marker) ?? marked('unknown'));
  return { facts, keyword, type, name, open: !closed };
}
