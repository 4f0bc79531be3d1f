import type { Notebook } from './findings.ts';
import type { Sampler } from './sampler.ts';
import { isRefusal, type Resource, type Subject } from './subject.ts';

/** What the parts of one type's probe share. */
export interface Study {
  subject: Subject;
  sampler: Sampler;
  notebook: Notebook;
}

/** A resource to start edits from. */
export interface Baseline extends Resource {
  /** Paths that force replacement with no edit at all. Nothing can be learnt of them. */
  standing: string[][];
}

export async function baselineOf(subject: Subject, { config, state }: Resource): Promise<Baseline> {
  const control = await subject.plan(config, state);
  return { config, state, standing: isRefusal(control) ? [] : control.replacePaths };
}
