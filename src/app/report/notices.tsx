import { ArrowLeftRight, GitCompareArrows } from 'lucide-react';
import type { Notice, StateLabel } from '../../model/change-set.ts';
import { plural } from '../../model/counts.ts';
import { isGrave } from '../../render/outline.ts';
import { printable } from '../../render/prose.ts';
import { fragment, updateFragment } from '../state/fragment.ts';
import { swapStates } from '../state/reopen.ts';
import { useSession } from '../state/session-context.ts';
import { Callout } from '../ui/callout.tsx';
import { Prose } from '../ui/prose.tsx';

const MOST_LINES = 500;
const MOST_UNFOLDED = 2;
const LEVELS: Notice['level'][] = ['incomplete', 'warning', 'info'];

export function Notices() {
  const { notices } = useSession().summary;
  return LEVELS.map((level) => {
    const own = notices.filter((notice) => notice.level === level);
    if (own.length === 0) return null;
    return (
      <Callout key={level} tone={level === 'info' ? 'info' : 'warning'}>
        {own.map(({ message, lines = [] }, index) => (
          <div key={index} className="notice">
            {level === 'incomplete' && index === 0 && <strong>Incomplete. </strong>}
            <Prose text={message} />
            <Lines lines={lines} />
          </div>
        ))}
      </Callout>
    );
  });
}

function Lines({ lines }: { lines: string[] }) {
  if (lines.length === 0) return null;
  const rest = lines.length > MOST_LINES ? [`… and ${lines.length - MOST_LINES} more`] : [];
  const text = <pre>{[...lines.slice(0, MOST_LINES).map(printable), ...rest].join('\n')}</pre>;
  if (lines.length <= MOST_UNFOLDED) return text;
  return (
    <details>
      <summary>Show all {lines.length}</summary>
      {text}
    </details>
  );
}

export function StateOrder() {
  const session = useSession();
  const { inputs, summary } = session;
  const { states } = summary.source;
  if (!states) return null;

  const swap = inputs && (
    <button className="button quiet" onClick={() => void swapStates(session, inputs)}>
      <ArrowLeftRight />
      Swap
    </button>
  );
  const label = ({ name, serial }: StateLabel) => `\`${name}\`${serial === undefined ? '' : ` (serial ${serial})`}`;
  const order = states.orderedBy === 'serial' ? ' They were ordered by serial.' : '';
  return (
    <Callout tone="info" actions={swap}>
      <Prose text={`Before is ${label(states.before)}, and after is ${label(states.after)}.${order}`} />
    </Callout>
  );
}

export function PartNotice() {
  const { summary, partOf } = useSession();
  if (partOf === undefined) return null;
  return (
    <Callout tone="warning">
      <p>
        <strong>This is a part of the report.</strong> The sender shared {summary.rows.length} of its{' '}
        {plural(partOf, 'row')}. The verdict is for the whole.
      </p>
    </Callout>
  );
}

export function ComparisonNotice() {
  const { summary, comparison } = useSession();
  const { differing } = fragment.use();
  if (!comparison) return null;

  const statuses = Object.values(comparison.statuses);
  const added = statuses.filter((status) => status === 'new').length;
  const same = summary.rows.filter(({ id }) => !comparison.statuses[id]);
  const grave = same.filter(isGrave).length;
  const toggle = (
    <button className="button quiet" onClick={() => updateFragment({ differing: differing ? undefined : '1' })}>
      {differing ? 'Show all' : 'Show only what differs'}
    </button>
  );
  return (
    <Callout tone="info" icon={GitCompareArrows} actions={toggle}>
      <p>
        <strong>Compared with the previous plan:</strong> {statuses.length - added} different, {added} new,{' '}
        {comparison.gone.length} gone, {same.length} the same{differing && same.length > 0 && ' and hidden'}.
        {differing && grave > 0 && (
          <strong> Hidden with them: {plural(grave, 'row')} with a destroy or an alert.</strong>
        )}
      </p>
      {comparison.gone.length > 0 && (
        <div className="notice">
          No longer in the plan:
          <Lines lines={comparison.gone} />
        </div>
      )}
    </Callout>
  );
}
