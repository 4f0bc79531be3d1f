import { type ChangeClass, isNoise } from '../../model/classes.ts';
import type { Row } from '../../model/report.ts';

/** The class that a row is shown and filtered by. As in the headline, an import is real whatever its attributes do. */
export function classOf({ verdict, imported }: Row): ChangeClass | undefined {
  return imported && (!verdict || isNoise(verdict)) ? 'real' : verdict;
}

/** Terraform's word for an import or a move alone is "no-op", which reads as if nothing happened. */
export function actionOf({ action, verdict, imported }: Row): string {
  if (action !== 'no-op') return action;
  if (imported) return 'import';
  return verdict ? action : 'move';
}
/** In drift the data is gone already. */
export function destroysData({ losesData, section }: Row): boolean {
  return losesData === true && section === 'resources';
}
