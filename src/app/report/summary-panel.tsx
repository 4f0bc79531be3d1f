import { CircleAlert, CircleCheck, EqualNot, type LucideIcon, TriangleAlert } from 'lucide-react';
import { memo, useMemo } from 'react';
import type { Headline } from '../../model/report.ts';
import { FailureCallout } from '../shell/failure-callout.tsx';
import { countReviewed, rowsToReview } from '../state/review.ts';
import { useSession } from '../state/session-context.ts';
import { Prose } from '../ui/prose.tsx';
import { AlertList } from './alert-list.tsx';
import { ClassBar } from './class-bar.tsx';
import { ComparisonNotice, Notices, PartNotice, StateOrder } from './notices.tsx';
import './summary-panel.css';

const ICONS: Record<Headline['tone'], LucideIcon> = {
  incomplete: CircleAlert,
  danger: TriangleAlert,
  real: EqualNot,
  noise: CircleCheck,
  empty: CircleCheck,
};

export const SummaryPanel = memo(function SummaryPanel() {
  const { headline, rows } = useSession().summary;
  const Icon = ICONS[headline.tone];

  return (
    <section className="summary-panel stack" aria-label="Summary" tabIndex={-1}>
      <div className="summary-headline" data-tone={headline.tone}>
        <span className="summary-icon">
          <Icon />
        </span>
        <div className="fill">
          <h1>{headline.verdict}</h1>
          <p>
            <Prose text={headline.sentence} />
          </p>
        </div>
        {rows.length > 0 && <ReviewProgress />}
      </div>
      <div className="summary-filters">
        <ClassBar />
        <AlertList />
      </div>
      <FailureCallout />
      <StateOrder />
      <PartNotice />
      <ComparisonNotice />
      <Notices />
    </section>
  );
});

function ReviewProgress() {
  const { summary, review } = useSession();
  const rows = useMemo(() => rowsToReview(summary.rows), [summary]);
  const total = rows.length;
  const done = countReviewed(review.use(), rows);
  return (
    <label className="review-progress muted" data-done={done === total}>
      {done.toLocaleString('en')} of {total.toLocaleString('en')} reviewed
      <progress value={done} max={total} />
    </label>
  );
}
