import { ArrowLeft } from 'lucide-react';
import { lastReportFragment } from '../state/fragment.ts';
import { session } from '../state/session.ts';

export function BackToReport() {
  return (
    session.use() && (
      <a className="button quiet" href={`#${lastReportFragment()}`}>
        <ArrowLeft />
        Back to the report
      </a>
    )
  );
}
