import type { ChangeSet, OutputChange, ResourceChange, Surrounding } from '../../model/change-set.ts';
import { equal } from '../../model/equal.ts';
import { InputError } from '../../model/input.ts';
import { member, Sensitive, unmarked, type Value } from '../../model/value.ts';
import { entriesAt, fieldsOf, listAt, textAt, valueAt } from '../fields.ts';
import { parseSections, type Sections } from '../json/json-node.ts';
import { planNotices } from '../notices.ts';
import { toolName } from '../provider-name.ts';
import { SHOW_PLAN } from '../refusals.ts';
import { readShownState } from '../state/shown-state.ts';
import { surroundingsOf, type State } from '../state/state.ts';
import { readInvocation, readOutputChange, readResourceChange } from './changes.ts';
import { outputConfig, ResourceConfig } from './config.ts';
import { ModuleScope } from './module-scope.ts';
import { configuredValues } from './surroundings.ts';

/** The sections that are parsed whole. The lists are read an entry at a time, and `planned_values` only repeats them. */
const SMALL_SECTIONS = [
  'terraform_version',
  'variables',
  'output_changes',
  'configuration',
  'checks',
  'errored',
  'complete',
];

export function readPlanJson(sections: Sections): ChangeSet {
  const plan = parseSections(sections, SMALL_SECTIONS);
  const resources = plannedChanges(sections);
  const drift = readList(sections, 'resource_drift', readResourceChange).filter(({ action }) => action !== 'no-op');
  const listed = resources.filter(({ mode, before }) => mode === 'managed' && before !== undefined).length;
  const prior = readShownState(sections.get('prior_state')?.members(), listed);
  const { outputs, unchanged } = outputChanges(plan, prior);
  const rootModule = valueAt(plan, 'configuration', 'root_module');
  if (rootModule) {
    const root = new ModuleScope(rootModule);
    for (const resource of [...resources, ...drift]) resource.config = new ResourceConfig(root, resource);
    for (const output of outputs) output.config = outputConfig(root, output.name);
  }
  const complete = member(plan, 'complete');
  const status = {
    errored: member(plan, 'errored') === true,
    complete: typeof complete === 'boolean' ? complete : undefined,
    targets: [],
    failedChecks: listAt(plan, 'checks').flatMap(failures),
  };
  return {
    source: { kind: 'plan', format: 'plan JSON', tool: toolOf(plan, sections) },
    resources,
    drift,
    outputs,
    notices: planNotices(status, resources),
    providerVersions: new Map(),
    surroundings: [...configuredValues(plan), ...unchanged, ...surroundingsOf(prior)],
  };
}

function plannedChanges(sections: Sections): ResourceChange[] {
  const deferred = [
    ...readList(sections, 'deferred_changes', (entry) => readResourceChange(member(entry, 'resource_change'))),
    ...readList(sections, 'deferred_action_invocations', (entry) =>
      readInvocation(member(entry, 'action_invocation') ?? null),
    ),
  ];
  for (const resource of deferred) resource.deferred = true;
  return [
    ...readList(sections, 'resource_changes', readResourceChange),
    ...readList(sections, 'action_invocations', readInvocation),
    ...deferred,
  ];
}

function readList(sections: Sections, name: string, read: (entry: Value) => ResourceChange): ResourceChange[] {
  const list = sections.get(name);
  // Read as empty, a damaged list would pass for a plan with no changes.
  if (list && !list.isList && list.parse() !== null) {
    throw new InputError(`This looks like plan JSON, but its \`${name}\` is not a list.`, SHOW_PLAN);
  }
  const changes: ResourceChange[] = [];
  for (const node of list?.elements() ?? []) {
    const entry = node.parse();
    // OpenTofu lists the opening of an ephemeral resource, which changes nothing.
    if (fieldsOf(entry).mode !== 'ephemeral') changes.push(read(entry));
  }
  return changes;
}

function outputChanges(plan: Value, prior: State): { outputs: OutputChange[]; unchanged: Surrounding[] } {
  // Before 0.14 every output is planned as new, and only the prior state tells that it isn't.
  const allPlannedAsNew = /^0\.1[23]\./.test(textAt(plan, 'terraform_version') ?? '');
  const outputs: OutputChange[] = [];
  const unchanged: Surrounding[] = [];
  for (const [name, change] of entriesAt(plan, 'output_changes')) {
    const old = prior.outputs.get(name);
    const declared = valueAt(plan, 'configuration', 'root_module', 'outputs', name, 'sensitive');
    const { action, before, after } = readOutputChange(change, declared === true || old instanceof Sensitive);
    const existed = allPlannedAsNew && action === 'create' && old !== undefined;
    if (!action || (existed && equal(unmarked(old), unmarked(after))))
      unchanged.push({ value: { [name]: after ?? null } });
    else outputs.push(existed ? { name, action: 'update', before: old, after } : { name, action, before, after });
  }
  return { outputs, unchanged };
}

function failures(check: Value): string[] {
  const instances = listAt(check, 'instances');
  return (instances.length > 0 ? instances : [check])
    .filter((instance) => ['fail', 'error'].includes(textAt(instance, 'status') ?? ''))
    .map((instance) => {
      const problems = listAt(instance, 'problems').map((problem) => textAt(problem, 'message'));
      return [textAt(member(instance, 'address'), 'to_display'), ...problems].join(': ');
    });
}

function toolOf(plan: Value, sections: Sections): string {
  const configured = entriesAt(member(plan, 'configuration'), 'provider_config').map(([, one]) =>
    textAt(one, 'full_name'),
  );
  const sample = configured.some(Boolean) ? undefined : sections.get('resource_changes')?.elements()[0]?.parse();
  return toolName(member(plan, 'terraform_version'), [...configured, textAt(sample, 'provider_name')]);
}
