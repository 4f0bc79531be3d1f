export type Json = string | number | boolean | null | Json[] | Attributes;
export interface Attributes {
  [name: string]: Json;
}

export const TERRAFORM_VERSION = '1.15.5';
export const PROVIDER = 'registry.terraform.io/hashicorp/aws';
export const PROVIDER_CONFIG = `provider["${PROVIDER}"]`;

/** One object of a made-up estate, from which every input format is written. */
export interface Resource {
  /** The module call and its `for_each` key. None in the root module. */
  module?: { call: string; key: string };
  type: string;
  name: string;
  before: Attributes;
  /** What the plan changes. None in a no-op. */
  edits?: Attributes;
  /** The edits whose values are known only after apply. */
  unknown?: string[];
  sensitive?: string[];
  forcesReplacement?: string;
  /** What the state held before it was refreshed, where that differs. */
  stale?: Attributes;
  /** Arguments set from another resource of the module, as `type.name.attribute`. */
  references?: Record<string, string>;
}

export type Action = 'no-op' | 'update' | 'replace';

export function actionOf({ edits, forcesReplacement }: Resource): Action {
  if (!edits) return 'no-op';
  return forcesReplacement ? 'replace' : 'update';
}

export function moduleOf({ module }: Resource): string | undefined {
  return module && `module.${module.call}["${module.key}"]`;
}

export function addressOf(resource: Resource): string {
  const local = `${resource.type}.${resource.name}`;
  return resource.module ? `${moduleOf(resource)}.${local}` : local;
}

export function applied({ before, edits }: Resource): Attributes {
  return { ...before, ...edits };
}

/** The resources that drifted, each as an update from its stale values. */
export function driftOf(resources: Resource[]): Resource[] {
  return resources.flatMap(({ module, type, name, sensitive, before, stale }) =>
    stale ? { module, type, name, sensitive, before: { ...before, ...stale }, edits: before } : [],
  );
}

export function isMap(value: Json | undefined): value is Attributes {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function each<T>(names: readonly string[], value: T): Record<string, T> {
  return Object.fromEntries(names.map((name) => [name, value]));
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
