import { InputError, LIMITS } from '../model/input.ts';

export const SHOW_PLAN = 'terraform plan -out=tfplan && terraform show -json tfplan > plan.json';
export const PULL_STATE = 'terraform state pull > after.tfstate';

const SPLIT_IT = 'Plan a part of the configuration at a time.';

export function tooLarge(): InputError {
  return new InputError(`This input is too large: the limit is ${LIMITS.bytes / 2 ** 20} MB, unpacked. ${SPLIT_IT}`);
}

export function tooManyResources(): InputError {
  return new InputError(
    `This input has too many resources: the limit is ${LIMITS.resources.toLocaleString('en')}. ${SPLIT_IT}`,
  );
}

export function tooDeep(): InputError {
  return new InputError(`This input is nested too deeply: the limit is ${LIMITS.nesting} levels.`);
}

export function encrypted(): InputError {
  return new InputError(
    'This is an encrypted OpenTofu state or plan file. Let OpenTofu decrypt it: bring the output of `tofu show -json` for a plan, or of `tofu state pull` for a state.',
    'tofu show -json tfplan > plan.json',
  );
}

export function streamLog(): InputError {
  return new InputError(
    'This is the log of `plan -json`, which names the changes but holds none of their values. Save the plan, and bring the output of `show -json`.',
    SHOW_PLAN,
  );
}

export function bookmark(): InputError {
  return new InputError(
    'This is a bookmark for an HCP Terraform run, and holds no plan. `terraform show -json` fetches the plan that it points to.',
    'terraform show -json tfplan > plan.json',
  );
}

export function damagedPlanFile(): InputError {
  return new InputError(
    'This looks like a plan file, but it is damaged or incomplete. Copy it again as a binary file, or bring plan JSON.',
    SHOW_PLAN,
  );
}

/** `what` is a sentence, with no full stop, on what the input looked like. */
export function notAPlan(what: string): InputError {
  return new InputError(`${what}. Bring a plan (its JSON, its text or the plan file), or two states.`, SHOW_PLAN);
}
