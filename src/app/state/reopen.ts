import type { Inputs, Upload } from '../engine/opening.ts';
import { newTabParams } from './open-input.ts';
import { failure, open, type Session } from './session.ts';

/** A second plan is compared with the open one. What can't be opened alone may be a lock file, schema or rules. */
export async function addFiles(current: Session, files: Upload[]): Promise<void> {
  await reopen(current, { files, ordered: false }, { compared: true });
  if (!failure.get() || !current.inputs) return;
  // An edited rules file takes the place of its earlier version.
  const kept = current.inputs.files.filter(
    ({ name }) => !/\.ya?ml$/.test(name) || files.every((file) => file.name !== name),
  );
  await reopen(current, { ...current.inputs, files: [...files, ...kept] }, { compared: false });
}

export function swapStates(current: Session, { files }: Inputs): Promise<void> {
  const before = current.summary.source.states?.before.name;
  const swapped = current.inputs?.ordered
    ? files.toReversed()
    : files.toSorted((a, b) => Number(a.name === before) - Number(b.name === before));
  return reopen(current, { files: swapped, ordered: true }, { compared: false });
}

function reopen(current: Session, inputs: Inputs, { compared }: { compared: boolean }): Promise<void> {
  return open({
    origin: () => inputs,
    params: { ...newTabParams(), differing: compared ? '1' : undefined },
    async inherit({ engine }) {
      const { review, comparison } = await engine.compare(await current.engine.fingerprints(current.review.get()));
      return { review, comparison: compared ? comparison : undefined };
    },
  });
}
