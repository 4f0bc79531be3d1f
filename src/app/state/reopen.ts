import type { Inputs, Upload } from '../engine/opening.ts';
import { newTabParams } from './open-input.ts';
import { failure, open, type Session } from './session.ts';

/** How the inputs relate to those of the open report. */
type Relation = 'second plan' | 'same plan' | 'swapped';

/** A second plan is compared with the open one. What can't be opened alone may be a lock file, schema or rules. */
export async function addFiles(current: Session, files: Upload[]): Promise<void> {
  // An edited rules file takes the place of its earlier version.
  const kept =
    current.inputs?.files.filter((old) => !isRules(old) || files.every(({ name }) => name !== old.name)) ?? [];
  // Without the team's rules, all that they class would seem to differ.
  await reopen(current, { files: [...files, ...kept.filter(isRules)], ordered: false }, 'second plan');
  if (!failure.get() || !current.inputs) return;
  await reopen(current, { ...current.inputs, files: [...files, ...kept] }, 'same plan');
}

function isRules({ name }: Upload): boolean {
  return /\.ya?ml$/.test(name);
}

export function swapStates(current: Session, { files, ordered }: Inputs): Promise<void> {
  const before = current.summary.source.states?.before.name;
  const swapped = ordered
    ? files.toReversed()
    : files.toSorted((a, b) => Number(a.name === before) - Number(b.name === before));
  return reopen(current, { files: swapped, ordered: true }, 'swapped');
}

function reopen(current: Session, inputs: Inputs, relation: Relation): Promise<void> {
  const isCompared = relation === 'second plan';
  return open({
    origin: () => inputs,
    params: { ...newTabParams(), differing: isCompared ? '1' : undefined },
    async inherit({ engine }) {
      const earlier = await current.engine.fingerprints(current.review.get());
      const { review, comparison } = await engine.compare(earlier, { sameSecrets: relation === 'same plan' });
      return { review, comparison: isCompared ? comparison : undefined };
    },
  });
}
