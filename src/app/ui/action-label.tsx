import type { Row } from '../../model/report.ts';
import { ACTION_SIGNS } from '../../render/wording.ts';
import { actionOf } from './row-labels.ts';
import './action-label.css';

export function ActionLabel({ row }: { row: Row }) {
  return (
    <span className="action-label" data-action={row.action}>
      <span aria-hidden="true">{ACTION_SIGNS[row.action]}</span>
      {actionOf(row)}
    </span>
  );
}
