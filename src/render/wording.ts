import type { Action, Source } from '../model/change-set.ts';
import { CLASS_LABELS } from '../model/classes.ts';
import { plural } from '../model/counts.ts';
import type { Change, Detail, Row, Summary } from '../model/report.ts';
import type { SharedReport } from '../model/review.ts';

export const ACTION_SIGNS: Record<Action, string> = {
  create: '+',
  update: '~',
  replace: '±',
  delete: '-',
  read: '<',
  forget: '.',
  invoke: '>',
  'no-op': '=',
  unknown: '?',
};

export function rowName({ address, unit, deposed }: Row): string {
  return `${unit ? `${unit}: ` : ''}${address || '(fragment)'}${deposed ? ` (deposed ${deposed})` : ''}`;
}

/** "replace", "server default", "data loss" */
export function rowLabels({ action, verdict, losesData, imported }: Row): string[] {
  const isWhole = action === 'create' || action === 'delete' || action === 'forget';
  const goesWithoutSaying = verdict === 'real' ? isWhole : verdict === 'replacement' && action === 'replace';
  return [
    imported && 'import',
    action === 'no-op' ? !imported && (verdict ? 'nothing planned' : 'move') : action,
    verdict && !goesWithoutSaying && CLASS_LABELS[verdict].toLowerCase(),
    losesData && 'data loss',
  ].filter((label) => typeof label === 'string');
}

export function changeLabel(change: Change): string {
  const label = change.incidental ? 'Incidental' : CLASS_LABELS[change.class];
  if (change.forcesReplacement && change.class === 'replacement') return 'Forces replacement';
  return change.forcesReplacement ? `${label}, forces replacement` : label;
}

/** What to say of a row as a whole. A change with no path is the action itself, which the rarer ones must explain. */
export function rowNotes(row: Row, { notes, changes }: Detail, summary: Summary): string[] {
  const isRare = row.action === 'forget' || row.action === 'invoke' || row.action === 'unknown';
  const action = isRare ? changes.find((change) => change.path.length === 0)?.explanation : undefined;
  return [action, ...notes, causeSentence(row, summary)].filter((note) => note !== undefined);
}

function causeSentence({ causes = [] }: Row, { rows }: Summary): string | undefined {
  if (causes.length === 0) return undefined;
  const names = causes.slice(0, 3).flatMap(({ row }) => (rows[row] ? [`\`${rows[row].address}\``] : []));
  const others = causes.length > names.length ? ` and ${causes.length - names.length} more` : '';
  return `${causes.every((cause) => cause.certain) ? 'Follows' : 'Probably follows'} from ${names.join(', ')}${others}.`;
}

export function sourceLine({ format, tool, states }: Source): string {
  return [format, tool, states && `${states.before.name} → ${states.after.name}`].filter(Boolean).join(' · ');
}

export function partSentence({ report, partOf }: SharedReport): string | undefined {
  if (partOf === undefined) return undefined;
  return `This is a part of the report: ${report.summary.rows.length} of its ${plural(partOf, 'row')}. The verdict is for the whole.`;
}
