import type { Cause, Row, RowId } from '../../model/report.ts';

/** A change, and what follows from it. */
export interface Chain {
  row: Row;
  certain: boolean;
  consequences: Chain[];
}

/** The same links as each row's `causes`, the other way round. */
export function indexConsequences(rows: readonly Row[]): Map<RowId, Cause[]> {
  const consequences = new Map<RowId, Cause[]>();
  for (const row of rows) {
    for (const { row: cause, certain } of row.causes ?? []) {
      const links = consequences.get(cause) ?? [];
      links.push({ row: row.id, certain });
      consequences.set(cause, links);
    }
  }
  return consequences;
}

/** Breadth first, so that each row appears once, as near to the start as it can. The start comes first. */
export function follow(rows: readonly Row[], start: Row, linksOf: (row: Row) => readonly Cause[] | undefined): Chain[] {
  const reached: Chain[] = [{ row: start, certain: true, consequences: [] }];
  const seen = new Set([start.id]);
  for (const from of reached) {
    for (const link of linksOf(from.row) ?? []) {
      const row = rows[link.row];
      if (!row || seen.has(row.id)) continue;
      const next = { row, certain: from.certain && link.certain, consequences: [] };
      seen.add(row.id);
      from.consequences.push(next);
      reached.push(next);
    }
  }
  return reached;
}

/** Gives the first root that a row follows from: itself for a root, and nothing for a row in no chain. */
export function rootFinder(rows: readonly Row[]): (row: Row) => Row | undefined {
  const consequences = indexConsequences(rows);
  const roots = new Map<RowId, Row>();
  const unclaimed = (row: Row) => consequences.get(row.id)?.filter((link) => !roots.has(link.row));
  for (const root of rows) {
    if (root.causes?.length || !consequences.has(root.id)) continue;
    for (const { row } of follow(rows, root, unclaimed)) roots.set(row.id, root);
  }
  return (row) => roots.get(row.id);
}
