import { X } from 'lucide-react';
import { failure } from '../state/session.ts';
import { Callout } from '../ui/callout.tsx';
import { IconButton } from '../ui/icon-button.tsx';
import { Prose } from '../ui/prose.tsx';
import { Snippet } from '../ui/snippet.tsx';

/** Why the last input or link didn't open. */
export function FailureCallout() {
  const current = failure.use();
  if (!current) return null;
  const dismiss = <IconButton icon={X} label="Dismiss" onClick={() => failure.set(undefined)} />;
  return (
    <Callout tone="danger" role="alert" actions={dismiss}>
      <Prose text={current.message} />
      {current.command && <Snippet code={current.command} />}
    </Callout>
  );
}
