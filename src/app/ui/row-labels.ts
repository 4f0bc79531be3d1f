import type { Row } from '../../model/report.ts';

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
