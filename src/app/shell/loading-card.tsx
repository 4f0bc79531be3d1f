import type { Progress } from '../../analyze.ts';
import { cancelOpening, progress } from '../state/session.ts';
import { useWindowEvent } from '../ui/use-window-event.ts';
import './loading-card.css';

const STAGES: Record<Progress['stage'], string> = {
  reading: 'Reading the input',
  knowledge: 'Loading what is known about its providers',
  classifying: 'Classifying changes',
};

export function LoadingCard() {
  const current = progress.use();
  useWindowEvent('keydown', ({ key }) => key === 'Escape' && cancelOpening());
  if (!current) return null;

  const { stage, done, total } = current;
  const counted = stage === 'classifying' && total > 0;
  return (
    <section className="loading" aria-label="Progress">
      <div className="loading-card stack">
        <div className="row">
          <strong className="fill" role="status">
            {STAGES[stage]}…
          </strong>
          <button className="button" onClick={cancelOpening}>
            Cancel
          </button>
        </div>
        <progress aria-label={STAGES[stage]} value={counted ? 0.3 + (0.7 * done) / total : 0.15} />
        <p className="muted">
          {counted
            ? `${done.toLocaleString('en')} of ${total.toLocaleString('en')}`
            : 'All of this happens in your browser.'}
        </p>
      </div>
    </section>
  );
}
