import { ALERT_LABELS } from '../../model/classes.ts';
import type { Detail, Row } from '../../model/report.ts';
import { Callout } from '../ui/callout.tsx';
import { Prose } from '../ui/prose.tsx';
import { Roots } from './causes.tsx';

/** What apply will do to the resource, and where that differs from what the plan says. */
export function Outcome({ row, detail: { alerts, notes } }: { row: Row; detail: Detail }) {
  return (
    <>
      {alerts.map(({ kind, message }) => (
        <Callout key={kind + message} tone="danger">
          <p>
            <strong>{ALERT_LABELS[kind]}.</strong> <Prose text={message} />
          </p>
        </Callout>
      ))}
      {notes.length > 0 && (
        <p>
          <Prose text={notes.join(' ')} />
        </p>
      )}
      <Roots row={row} />
    </>
  );
}
