import { isNoise } from '../../model/classes.ts';
import type { Row, Section } from '../../model/report.ts';
import { classOf, type Group, groupsOf, isGrave } from '../../render/outline.ts';
import { rowName } from '../../render/wording.ts';
import { actionOf, destroysData } from '../ui/row-labels.ts';
import { rootFinder } from './chains.ts';
import { ROOT_MODULE } from './filters.ts';

/** What is listed under one heading. */
export interface Shelf {
  title: string;
  groups: Group[];
  rows: Row[];
  /** False where it holds anything destructive. */
  foldable: boolean;
  startsFolded: boolean;
}

export const GROUPINGS = { change: 'By change', module: 'By module', type: 'By type', cause: 'By cause' };

const LOSES_DATA = 'Destroys data';
const NOISE = 'Noise';
const SECTION_TITLES: Record<Section, string> = {
  resources: 'To review',
  outputs: 'Outputs',
  drift: 'Changed outside Terraform',
  data: 'Data sources',
};
/** Titles that aren't listed go between the first and the rest. */
const SHELF_ORDER = [LOSES_DATA, '', NOISE, SECTION_TITLES.outputs, SECTION_TITLES.drift, SECTION_TITLES.data];

const naturally = new Intl.Collator('en', { numeric: true }).compare;

const ORDERS = new Map<string, (a: Row, b: Row) => number>([
  ['class', (a, b) => a.id - b.id],
  ['resource', (a, b) => naturally(a.address, b.address)],
  ['action', (a, b) => naturally(actionOf(a), actionOf(b))],
]);

export interface Arrangement {
  by?: string;
  /** A column's id, with `-` before it for descending. */
  sort?: string;
  /** Filtered rows were asked for, so none starts folded. */
  filtered: boolean;
}

export function arrange(shown: readonly Row[], all: readonly Row[], { by, sort, filtered }: Arrangement): Shelf[] {
  const shelves = [...Map.groupBy(shown, titler(all, by))].map(([title, rows]) => ({
    title,
    rows,
    groups: sorted(groupsOf(rows), sort),
    foldable: !rows.some(isGrave),
  }));
  const rank = (title: string) => SHELF_ORDER.indexOf(SHELF_ORDER.includes(title) ? title : '');
  shelves.sort((a, b) => rank(a.title) - rank(b.title));

  return shelves.map((shelf, index) => ({
    ...shelf,
    startsFolded: shelf.foldable && isQuiet(shelf) && index > 0 && !filtered,
  }));
}

function isQuiet({ title, rows }: Pick<Shelf, 'title' | 'rows'>): boolean {
  if (title === SECTION_TITLES.drift) return rows.every((row) => isNoise(row.verdict));
  return title === NOISE || title === SECTION_TITLES.data;
}

function titler(all: readonly Row[], by?: string): (row: Row) => string {
  const rootOf = by === 'cause' ? rootFinder(all) : undefined;
  return (row) => {
    if (destroysData(row)) return LOSES_DATA;
    const root = rootOf?.(row);
    if (root) return `Starting from ${rowName(root)}`;
    if (row.section !== 'resources') return SECTION_TITLES[row.section];
    if (by === 'module') return [row.unit, row.module || ROOT_MODULE].filter(Boolean).join(' › ');
    if (by === 'type' && row.type) return row.type;
    return isNoise(classOf(row)) && !isGrave(row) ? NOISE : SECTION_TITLES.resources;
  };
}

function sorted(groups: Group[], sort = ''): Group[] {
  const order = ORDERS.get(sort.replace(/^-/, ''));
  if (!order) return groups;
  const direction = sort.startsWith('-') ? -1 : 1;
  return groups.toSorted((a, b) => direction * order(a[0], b[0]));
}
