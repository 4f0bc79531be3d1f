import type { ChangeSet } from '../model/change-set.ts';
import { InputError, LIMITS, type InputFile } from '../model/input.ts';
import { agreedVersions } from './lock-file.ts';
import { recognize, type Found } from './recognize.ts';
import { notAPlan, PULL_STATE, SHOW_PLAN, tooManyResources } from './refusals.ts';
import { compareStates } from './state/compare.ts';

export interface Contents {
  changeSet: ChangeSet;
  /** Each is the output of `terraform providers schema -json`. */
  providerSchemas: unknown[];
  teamRules: { name: string; text: string }[];
}

type Named = Found & { name: string };

const COMPANIONS = {
  versions: 'provider versions (a lock file, or the log of `init`)',
  schemas: 'provider schemas',
  rules: 'team rules',
};

/**
 * Reads one plan or two states, and the files that may go beside them. Unless `ordered`, the state with the lower
 * serial is the earlier one. Throws an `InputError` for anything else.
 */
export async function readInputs(files: InputFile[], options: { ordered: boolean }): Promise<Contents> {
  const found: Named[] = [];
  for (const file of files)
    for (const one of await recognizeFile(file, files.length > 1)) found.push({ ...one, name: file.name });
  const changeSet = changeSetOf(found, options.ordered);
  if (Math.max(changeSet.resources.length, changeSet.drift.length) > LIMITS.resources) throw tooManyResources();
  const beside = agreedVersions(found.flatMap((one) => (one.kind === 'versions' ? [...one.versions] : [])));
  changeSet.providerVersions = new Map([...beside, ...changeSet.providerVersions]);
  return {
    changeSet,
    providerSchemas: found.filter((one) => one.kind === 'schemas').map(({ schemas }) => schemas),
    teamRules: found.filter((one) => one.kind === 'rules').map(({ name, text }) => ({ name, text })),
  };
}

async function recognizeFile({ name, content }: InputFile, oneOfSeveral: boolean): Promise<Found[]> {
  try {
    return await recognize(content);
  } catch (error) {
    throw oneOfSeveral && error instanceof InputError
      ? new InputError(`${name}: ${error.message}`, error.command)
      : error;
  }
}

function changeSetOf(found: readonly Named[], ordered: boolean): ChangeSet {
  const plans = found.filter((one) => one.kind === 'plan');
  const states = found.filter((one) => one.kind === 'state');
  const [plan] = plans;
  const [first, second] = states;
  if (plan && first) {
    throw new InputError(
      'This is a plan and a state. A plan holds both sides already: bring it alone, or bring two states.',
    );
  }
  if (plans.length > 1)
    throw new InputError(`These are ${plans.length} plans. Bring one plan at a time, or two states.`);
  if (plan) return plan.plan;
  if (states.length > 2) throw new InputError(`These are ${states.length} states. Bring two: one before, one after.`);
  if (first && second) return compareStates(first, second, ordered);
  if (first) throw loneState(first.state.serial === undefined);
  const companion = found.find((one) => one.kind !== 'plan' && one.kind !== 'state');
  throw notAPlan(companion ? `This input has ${COMPANIONS[companion.kind]}, but no plan` : 'There is no input');
}

function loneState(shown: boolean): InputError {
  if (!shown)
    return new InputError(
      'This is one state, and it takes two to compare. Add the other state, or bring a plan.',
      PULL_STATE,
    );
  return new InputError(
    'This is one state, which is what `show -json` prints when it is given no plan file. Name the plan file, or add a second state to compare.',
    SHOW_PLAN,
  );
}
