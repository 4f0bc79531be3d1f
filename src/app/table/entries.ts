import type { Row, RowId } from '../../model/report.ts';
import type { Group } from '../../render/outline.ts';
import { destroysData } from '../ui/row-labels.ts';
import type { Shelf } from './arrange.ts';

/** A line of the table. */
export type Entry = Heading | Item;

export interface Heading {
  kind: 'heading';
  key: string;
  shelf: Shelf;
  open: boolean;
}

/** A lone row, a group, or a member of an open group. */
export interface Item {
  kind: 'item';
  key: string;
  rows: Group;
  isMember: boolean;
  open: boolean;
}

/** The shelves and groups that were opened or folded, by key. */
export type Folds = ReadonlyMap<string, boolean>;

const headingKey = (shelf: Shelf) => `shelf-${shelf.title}`;

function itemOf(rows: Group, folds?: Folds): Item {
  const key = `${rows.length > 1 ? 'group' : 'row'}-${rows[0].id}`;
  // Each database or bucket that goes is named, not only the first.
  const startsOpen = rows.length > 1 && destroysData(rows[0]);
  return { kind: 'item', key, rows, isMember: false, open: folds?.get(key) ?? startsOpen };
}

function memberOf(row: Row): Item {
  return { ...itemOf([row]), isMember: true };
}

export function listEntries(shelves: readonly Shelf[], folds: Folds): Entry[] {
  const entries: Entry[] = [];
  for (const shelf of shelves) {
    const key = headingKey(shelf);
    const open = !shelf.foldable || (folds.get(key) ?? !shelf.startsFolded);
    entries.push({ kind: 'heading', key, shelf, open });
    for (const group of open ? shelf.groups : []) {
      const item = itemOf(group, folds);
      entries.push(item);
      if (item.open) for (const row of group) entries.push(memberOf(row));
    }
  }
  return entries;
}

export interface Located {
  item: Item;
  /** The keys of what must be open for the item to show. */
  within: string[];
}

/** A group's first row stands for the group, unless it is wanted `alone`. */
export function locate(shelves: readonly Shelf[], id: RowId, alone: boolean): Located | undefined {
  for (const shelf of shelves) {
    for (const group of shelf.groups) {
      const row = group.find((member) => member.id === id);
      if (!row) continue;
      const isWhole = group.length === 1 || (row === group[0] && !alone);
      if (isWhole) return { item: itemOf(group), within: [headingKey(shelf)] };
      return { item: memberOf(row), within: [headingKey(shelf), itemOf(group).key] };
    }
  }
  return undefined;
}

export function firstItem(shelves: readonly Shelf[]): Item | undefined {
  const group = shelves[0]?.groups[0];
  return group && itemOf(group);
}

/** The nearest wanted item after or before this one. It may lie in a folded shelf, which selecting it opens. */
export function neighbour(
  entries: readonly Entry[],
  key: string | undefined,
  step: 1 | -1,
  isWanted: (rows: Group) => boolean = () => true,
): Item | undefined {
  const start = entries.findIndex((entry) => entry.key === key);
  for (let index = start + step; index >= 0 && index < entries.length; index += step) {
    const entry = entries[index];
    if (entry?.kind === 'item' && isWanted(entry.rows)) return entry;
    if (entry?.kind !== 'heading' || entry.open) continue;
    const { groups } = entry.shelf;
    const group = step === 1 ? groups.find(isWanted) : groups.findLast(isWanted);
    if (group) return itemOf(group);
  }
  return undefined;
}
