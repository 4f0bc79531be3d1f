import type { Action } from '../../model/change-set.ts';
import { ACTION_SIGNS } from '../../render/wording.ts';
import './action-label.css';

export function ActionLabel({ of }: { of: Action }) {
  return (
    <span className="action-label" data-action={of}>
      <span aria-hidden="true">{ACTION_SIGNS[of]}</span>
      {of}
    </span>
  );
}
