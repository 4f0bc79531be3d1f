import type { ChangeSet } from '../model/change-set.ts';
import { InputError } from '../model/input.ts';
import { entriesAt } from './fields.ts';
import type { JsonNode, Sections } from './json/json-node.ts';
import { agreedVersions } from './lock-file.ts';
import { readPlanJson } from './plan-json/plan-json.ts';
import { joinUnits } from './plan-json/units.ts';
import { providerName } from './provider-name.ts';
import type { Found } from './recognize.ts';
import { bookmark, encrypted, notAPlan, PULL_STATE, streamLog } from './refusals.ts';
import { readShownState } from './state/shown-state.ts';
import { readStateFile } from './state/state-file.ts';
import { readStateV3 } from './state/state-v3.ts';

export interface Document {
  node: JsonNode;
  unit?: string;
}

const PLAN_SECTIONS = ['planned_values', 'resource_changes', 'resource_drift', 'output_changes', 'deferred_changes'];

/**
 * Several plans in one input are the units of one Terragrunt run. Other JSON, such as a log's, counts only where the
 * input has nothing better.
 */
export function recognizeDocuments(documents: readonly Document[]): Found[] | InputError {
  const plans: { plan: ChangeSet; unit?: string }[] = [];
  const found: Found[] = [];
  let refusal: (() => InputError) | undefined;
  for (const { node, unit } of documents) {
    const sections = node.members();
    const one = recognizeDocument(node, sections);
    if (!one) refusal ??= () => whyUnusable(sections);
    else if (one.kind === 'plan') plans.push({ plan: one.plan, unit });
    else found.push(one);
  }
  if (plans.length > 0) found.push({ kind: 'plan', plan: joinUnits(plans) });
  return found.length === 0 && refusal ? refusal() : found;
}

function recognizeDocument(node: JsonNode, sections: Sections): Found | undefined {
  const has = (name: string): boolean => sections.has(name);
  const holds = (list: string, version: number) =>
    sections.get(list)?.isList && sections.get('version')?.parse() === version;
  if (PLAN_SECTIONS.some(has) || (has('configuration') && has('format_version')))
    return { kind: 'plan', plan: readPlanJson(sections) };
  if (holds('resources', 4)) return { kind: 'state', state: readStateFile(sections) };
  if (holds('modules', 3) && !isBackendSettings(sections)) return { kind: 'state', state: readStateV3(sections) };
  if (isShownState(sections)) return { kind: 'state', state: readShownState(sections) };
  if (has('provider_schemas')) return { kind: 'schemas', schemas: node.parse() };
  if (has('provider_selections')) return { kind: 'versions', versions: selectedVersions(node) };
  return undefined;
}

function whyUnusable(sections: Sections): InputError {
  const has = (name: string): boolean => sections.has(name);
  if (has('encrypted_data')) return encrypted();
  if (has('@level')) return streamLog();
  if (has('remote_plan_format')) return bookmark();
  if (has('backend') && has('version')) {
    return new InputError(
      'This is the backend settings file from `.terraform`, not a state. Pull the state itself.',
      PULL_STATE,
    );
  }
  if (has('lineage') || has('serial')) {
    return new InputError(
      'This looks like a state, but not one of version 3 or 4 with its list of resources.',
      PULL_STATE,
    );
  }
  const isSource = ['resource', 'module', 'variable', 'terraform'].some(has);
  return notAPlan(
    isSource ? 'This is Terraform configuration in JSON, not a plan' : 'This is JSON, but neither a plan nor a state',
  );
}

/** `.terraform/terraform.tfstate` passes for an empty state. 0.11 also wrote `backend` into real ones. */
function isBackendSettings(sections: Sections): boolean {
  const modules = sections.get('backend') && sections.get('modules')?.elements();
  return modules?.every((module) => entriesAt(module.parse(), 'resources').length === 0) ?? false;
}

/** An empty state is printed as its `format_version` alone. */
function isShownState(sections: Sections): boolean {
  const isEmpty = [...sections.keys()].every((name) => name === 'format_version' || name === 'terraform_version');
  return sections.has('format_version') && (isEmpty || sections.has('values'));
}

/** `terraform version -json` */
function selectedVersions(node: JsonNode): Map<string, string> {
  const selections = entriesAt(node.parse(), 'provider_selections');
  return agreedVersions(
    selections.flatMap(([source, version]) =>
      typeof version === 'string' && /^\d+\.\d+\.\d+/.test(version) ? [[providerName(source), version] as const] : [],
    ),
  );
}
