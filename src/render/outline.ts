import { CLASS_LABELS, CLASSES, isNoise, type ChangeClass } from '../model/classes.ts';
import { figure } from '../model/counts.ts';
import type { Row, Summary } from '../model/report.ts';

/** Rows with the same change, which the first stands for. */
export type Group = [Row, ...Row[]];

export interface Chapter {
  title: string;
  /** Nothing in it needs a decision, so it is kept short or starts closed. */
  folded: boolean;
  count: number;
  groups: Group[];
}

const CHAPTERS = {
  alerts: { title: 'Alerts', folded: false },
  destroyed: { title: 'Destroyed or replaced', folded: false },
  real: { title: 'Real changes', folded: false },
  outputs: { title: 'Outputs', folded: false },
  moves: { title: 'Moves', folded: true },
  noise: { title: 'Noise', folded: true },
  drift: { title: 'Changed outside Terraform', folded: true },
  data: { title: 'Data sources', folded: true },
};

/** The order that every written format follows: what can hurt comes first. */
export function outline({ rows }: Summary): Chapter[] {
  const chapters = Map.groupBy(rows, chapterOf);
  return Object.entries(CHAPTERS).flatMap(([name, chapter]) => {
    const members = chapters.get(name as keyof typeof CHAPTERS);
    return members ? [{ ...chapter, count: members.length, groups: groupsOf(members) }] : [];
  });
}

export function groupsOf(rows: readonly Row[]): Group[] {
  return [...Map.groupBy(rows, ({ group }) => group).values()] as Group[];
}

function chapterOf(row: Row): keyof typeof CHAPTERS {
  if (row.section === 'drift' || row.section === 'data') return row.section;
  if (row.alerts.length > 0) return 'alerts';
  if (destroys(row)) return 'destroyed';
  if (row.action === 'forget' || row.imported) return 'real';
  if (!row.verdict) return 'moves';
  if (isNoise(row.verdict)) return 'noise';
  return row.section === 'outputs' ? 'outputs' : 'real';
}

/** The class that a row is shown, counted and filtered by. As in the headline, an import is real whatever its attributes do. */
export function classOf({ verdict, imported }: Row): ChangeClass | undefined {
  return imported && (!verdict || isNoise(verdict)) ? 'real' : verdict;
}

/** The object is destroyed, or the change can't be made without that. */
export function destroys({ section, action, verdict }: Row): boolean {
  return section === 'resources' && (action === 'delete' || action === 'replace' || verdict === 'replacement');
}

/** Such a row is named even where the rest of its group is only counted. */
export function isGrave(row: Row): boolean {
  return destroys(row) || row.alerts.length > 0;
}

/** How many resources have each verdict, worst first. */
export function tally({ rows }: Summary): { verdict: ChangeClass; text: string }[] {
  const byClass = Map.groupBy(
    rows.filter(({ section }) => section === 'resources'),
    classOf,
  );
  return CLASSES.flatMap((verdict) => {
    const count = byClass.get(verdict)?.length ?? 0;
    return count > 0 ? [{ verdict, text: `${figure(count)} ${CLASS_LABELS[verdict].toLowerCase()}` }] : [];
  });
}
