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

/** Several plans in one input are the units of one Terragrunt run. */
export function recognizeDocuments(documents: readonly Document[]): Found[] {
  const plans: { plan: ChangeSet; unit?: string }[] = [];
  const others: Found[] = [];
  for (const { node, unit } of documents) {
    const found = recognizeDocument(node);
    if (found.kind === 'plan') plans.push({ plan: found.plan, unit });
    else others.push(found);
  }
  return plans.length > 0 ? [{ kind: 'plan', plan: joinUnits(plans) }, ...others] : others;
}

function recognizeDocument(node: JsonNode): Found {
  const sections: Sections = new Map(node.members());
  const has = (name: string): boolean => sections.has(name);
  // An encrypted state keeps the header of a plain one.
  if (has('encrypted_data')) throw encrypted();
  if (has('@level')) throw streamLog();
  if (has('remote_plan_format')) throw bookmark();
  if (PLAN_SECTIONS.some(has) || (has('configuration') && has('format_version')))
    return { kind: 'plan', plan: readPlanJson(sections) };
  if (has('provider_schemas')) return { kind: 'schemas', schemas: node.parse() };
  if (has('provider_selections')) return { kind: 'versions', versions: selectedVersions(node) };
  if (isShownState(sections)) return { kind: 'state', state: readShownState(node) };
  if (has('version') && (has('lineage') || has('serial') || has('terraform_version'))) return stateFile(node, sections);
  if (['resource', 'module', 'variable', 'terraform'].some(has))
    throw notAPlan('This is Terraform configuration in JSON, not a plan');
  throw notAPlan('This is JSON, but neither a plan nor a state');
}

/** An empty state is printed as its `format_version` alone. */
function isShownState(sections: Sections): boolean {
  const isEmpty = [...sections.keys()].every((name) => name === 'format_version' || name === 'terraform_version');
  return sections.has('format_version') && (isEmpty || sections.has('values'));
}

function stateFile(node: JsonNode, sections: Sections): Found {
  const version = sections.get('version')?.parse();
  if (version === 4 && sections.get('resources')?.isList) return { kind: 'state', state: readStateFile(node.parse()) };
  if (version === 3 && sections.get('modules')?.isList) return { kind: 'state', state: readStateV3(node.parse()) };
  if (sections.has('backend')) {
    throw new InputError(
      'This is the backend settings file from `.terraform`, not a state. Pull the state itself.',
      PULL_STATE,
    );
  }
  throw new InputError(
    'This looks like a state, but not one of version 3 or 4 with its list of resources.',
    PULL_STATE,
  );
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
