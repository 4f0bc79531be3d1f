import { isNoise, worse, type ChangeClass } from '../../model/classes.ts';
import { Unknown } from '../../model/value.ts';
import type { Assessment } from '../assess.ts';
import { REASONS } from '../reasons.ts';
import { guesser } from './guessed.ts';
import { tracer, type Trace } from './traced.ts';
import { isConsequence, mayFollow } from './unknowns.ts';

/** What lies further down a chain than this stays real. */
const MAX_CHAIN = 1500;

/** The changes that one change follows from directly. */
export interface Causes {
  sources: Assessment[];
  certain: boolean;
}

/**
 * Finds what each deferred read and unknown value of a plan follows from. A consequence that can only follow from noise
 * becomes noise itself.
 */
export function linkCauses(
  resources: Assessment[],
  outputs: Assessment[],
  isComplete: boolean,
): Map<Assessment, Causes> {
  const causes = new Map<Assessment, Causes>();
  const all = [...resources, ...outputs];
  const followersByUnit = Map.groupBy(all.filter(mayFollow), unitOf);
  for (const [name, unit] of followersByUnit.size > 0 ? Map.groupBy(all, unitOf) : []) {
    const followers = followersByUnit.get(name);
    if (!followers) continue;
    const changes = unit.filter(
      ({ subject: { resource } }) => resource.type !== 'output' && resource.action !== 'no-op',
    );
    const trace = tracer(changes);
    let guess: ReturnType<typeof guesser> | undefined;
    const traces = new Map(followers.map((follower) => [follower, trace(follower)]));
    for (const [follower, { sources }] of traces) {
      const certain = sources.length > 0;
      const found = certain ? sources : (guess ??= guesser(changes))(follower);
      if (found.length > 0) causes.set(follower, { sources: found, certain });
    }
    if (isComplete) settleConsequences(traces, changes);
  }
  return causes;
}

function unitOf({ subject }: Assessment): string | undefined {
  return subject.resource.unit;
}

function settleConsequences(traces: Map<Assessment, Trace>, changes: readonly Assessment[]): void {
  const ofEverything = sharedNoise(
    changes.filter((change) => !isConsequence(change)),
    ownNoise,
  );
  // With nothing in the plan that turns unknown, an output that does so was edited.
  const hasUnknowns = changes.some(
    ({ findings, subject }) =>
      subject.resource.action === 'read' || findings.some(({ node }) => node.after instanceof Unknown),
  );
  const settled = new Map<Assessment, ChangeClass | undefined>();
  const noiseOf = (change: Assessment, depth = 0): ChangeClass | undefined => {
    const trace = isConsequence(change) ? traces.get(change) : undefined;
    if (!trace) return ownNoise(change);
    if (!settled.has(change) && depth < MAX_CHAIN) {
      // Set first, so that a cycle ends.
      settled.set(change, undefined);
      const fromAnywhere = hasUnknowns ? ofEverything : undefined;
      settled.set(
        change,
        trace.open ? fromAnywhere : sharedNoise(trace.sources, (source) => noiseOf(source, depth + 1)),
      );
    }
    return settled.get(change);
  };

  for (const change of traces.keys()) {
    if (!isConsequence(change)) continue;
    const isCheck = change.subject.resource.reason === 'read_because_check_nested';
    const noise = isCheck ? 'cosmetic' : noiseOf(change);
    if (!noise) continue;
    change.verdict = noise;
    for (const finding of change.findings)
      Object.assign(finding, { class: noise, reason: isCheck ? REASONS.checked : REASONS.followsNoise });
  }
}

/** A needless replacement still gives the resource new ids. */
function ownNoise({ verdict, subject }: Assessment): ChangeClass | undefined {
  return subject.resource.action === 'update' && isNoise(verdict) ? verdict : undefined;
}

function sharedNoise(changes: readonly Assessment[], noiseOf: (change: Assessment) => ChangeClass | undefined) {
  let worst: ChangeClass | undefined;
  for (const change of changes) {
    const noise = noiseOf(change);
    if (!noise) return undefined;
    worst = worse(worst, noise);
  }
  return worst;
}
