import type { KnownIssue } from '../knowledge/known-issue.ts';
import type { Knowledge } from '../knowledge/load.ts';
import { isComplete, type ChangeSet, type ResourceChange } from '../model/change-set.ts';
import type { Accident } from './accidents/accident.ts';
import { findIndexShifts } from './accidents/index-shifts.ts';
import { findRenames } from './accidents/renames.ts';
import { assess, type Assessment } from './assess.ts';
import { linkCauses, type Causes } from './causes/causes.ts';
import { asResource } from './outputs.ts';
import { subjectMaker } from './subject-maker.ts';
import type { Origin } from './subject.ts';

export interface Classified {
  /** Without those that nothing happens to. */
  resources: Assessment[];
  drift: Assessment[];
  outputs: Assessment[];
  causes: Map<Assessment, Causes>;
  accidents: Accident[];
}

const PROGRESS_STEP = 2000;

export function classify(
  changeSet: ChangeSet,
  knowledge: Knowledge,
  teamRules: readonly KnownIssue[],
  onProgress?: (done: number) => void,
): Classified {
  const origin = changeSet.source.kind;
  const subjectOf = subjectMaker(changeSet, knowledge, teamRules);
  const assessAll = (list: readonly ResourceChange[], from: Origin, report?: typeof onProgress) => {
    const listed: Assessment[] = [];
    list.forEach((resource, done) => {
      if (done % PROGRESS_STEP === 0) report?.(done);
      const assessment = assess(subjectOf(resource, from));
      if (assessment.verdict ?? resource.movedFrom ?? resource.importId !== undefined) listed.push(assessment);
    });
    return listed;
  };

  const resources = assessAll(changeSet.resources, origin, onProgress);
  const outputs = assessAll(changeSet.outputs.map(asResource), origin);
  const isPlan = origin === 'plan';
  return {
    resources,
    outputs,
    drift: assessAll(changeSet.drift, 'drift'),
    causes: isPlan ? linkCauses(resources, outputs, isComplete(changeSet.notices)) : new Map<Assessment, Causes>(),
    accidents: isPlan ? [...findRenames(resources), ...findIndexShifts(resources, changeSet.resources)] : [],
  };
}
