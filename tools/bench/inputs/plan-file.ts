import { encode, ExtData } from '@msgpack/msgpack';
import { strToU8, zipSync } from 'fflate';
import { PbfWriter } from 'pbf';
import { CHANGE, FORMAT_VERSION, PATH, PLAN, RESOURCE, STEP, VALUE } from '../../../src/read/plan-file/schema.ts';
import {
  type Action,
  actionOf,
  addressOf,
  applied,
  driftOf,
  each,
  PROVIDER_CONFIG,
  type Resource,
  TERRAFORM_VERSION,
} from './resource.ts';
import { stateFile } from './state.ts';

const ACTIONS: Record<Action, number> = { 'no-op': 0, update: 3, replace: 6 };
const CANNOT_UPDATE = 3;
const UNKNOWN = new ExtData(0, Uint8Array.of(0));

/** What `terraform plan -out` writes, less the source files. */
export function planFile(resources: Resource[]): Uint8Array {
  const plan = new PbfWriter();
  plan.writeVarintField(PLAN.version, FORMAT_VERSION);
  plan.writeStringField(PLAN.terraformVersion, TERRAFORM_VERSION);
  for (const resource of resources) plan.writeMessage(PLAN.changes, writeResource, resource);
  for (const resource of driftOf(resources)) plan.writeMessage(PLAN.drift, writeResource, resource);
  return zipSync({
    tfplan: plan.finish(),
    tfstate: strToU8(stateFile(resources, 1, ({ before }) => before)),
    'tfstate-prev': strToU8(stateFile(resources, 1, ({ before, stale }) => ({ ...before, ...stale }))),
  });
}

function writeResource(resource: Resource, writer: PbfWriter): void {
  writer.writeStringField(RESOURCE.address, addressOf(resource));
  writer.writeStringField(RESOURCE.provider, PROVIDER_CONFIG);
  writer.writeMessage(RESOURCE.change, writeChange, resource);
  if (!resource.forcesReplacement) return;
  writer.writeMessage(RESOURCE.replacePaths, writePath, resource.forcesReplacement);
  writer.writeVarintField(RESOURCE.reason, CANNOT_UPDATE);
}

function writeChange(resource: Resource, writer: PbfWriter): void {
  const { before, edits, unknown = [], sensitive = [] } = resource;
  writer.writeVarintField(CHANGE.action, ACTIONS[actionOf(resource)]);
  writer.writeMessage(CHANGE.values, writeValue, before);
  if (edits) writer.writeMessage(CHANGE.values, writeValue, { ...applied(resource), ...each(unknown, UNKNOWN) });
  for (const attribute of sensitive) {
    writer.writeMessage(CHANGE.beforeSensitive, writePath, attribute);
    writer.writeMessage(CHANGE.afterSensitive, writePath, attribute);
  }
}

function writeValue(value: object, writer: PbfWriter): void {
  writer.writeBytesField(VALUE.msgpack, encode(value));
}

function writePath(attribute: string, writer: PbfWriter): void {
  writer.writeMessage(PATH.steps, (name, step) => step.writeStringField(STEP.name, name), attribute);
}
