import { ALERT_LABELS } from '../../model/classes.ts';
import type { Detail } from '../../model/report.ts';
import type { Group } from '../../render/outline.ts';
import { Callout } from '../ui/callout.tsx';
import { Prose } from '../ui/prose.tsx';
import { Consequences, Roots } from './causes.tsx';

/** What apply will do to the resource, and where that differs from what the plan says. */
export function Outcome({ group, detail: { alerts, notes } }: { group: Group; detail: Detail }) {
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
      <Roots row={group[0]} />
      <Consequences key={group[0].id} group={group} />
    </>
  );
}
