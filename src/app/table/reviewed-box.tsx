import type { Row } from '../../model/report.ts';
import { countReviewed, toggleReviewed } from '../state/review.ts';
import { useSession } from '../state/session-context.ts';

interface Props {
  rows: readonly Row[];
  name: string;
  /** A row's box is left out of the tab order, as `x` marks the selected row. */
  tabbable?: boolean;
}

export function ReviewedBox({ rows, name, tabbable }: Props) {
  const { review } = useSession();
  const count = countReviewed(review.use(), rows);
  return (
    <label className="reviewed-box">
      <input
        ref={(input) => {
          if (input) input.indeterminate = count > 0 && count < rows.length;
        }}
        type="checkbox"
        aria-label={`Reviewed: ${name}`}
        tabIndex={tabbable ? 0 : -1}
        checked={count === rows.length}
        onChange={() => review.set(toggleReviewed(review.get(), rows))}
      />
    </label>
  );
}
