import type { OutputChange, ResourceChange } from '../../model/change-set.ts';
import { InputError, LIMITS } from '../../model/input.ts';
import { Cursor, isBlank } from './cursor.ts';
import { readFlatFragment, readFlatResource } from './flat-resource.ts';
import { readFragment } from './fragment.ts';
import { findLandmark, type Landmark } from './landmarks.ts';
import { readOutputs } from './outputs.ts';
import { readResource } from './resource.ts';
import { parseTotals, type Totals } from './totals.ts';
import type { LogPart } from './unwrap.ts';

/** One printing of one plan. A log may hold several. */
export interface PrintedPlan {
  unit: string | undefined;
  resources: ResourceChange[];
  drift: ResourceChange[];
  outputs: OutputChange[];
  landmarks: Set<Landmark>;
  totals?: Totals;
  /** Something in it, outside any resource, was cut off or not understood. */
  damaged?: boolean;
  /** The lines of its changes, to know it again by. */
  printed: (readonly string[])[];
}

export interface Scan {
  unit: string | undefined;
  plans: PrintedPlan[];
  /** Changed lines outside any plan, and the lines that they were read from. */
  fragments: { change: ResourceChange; lines: readonly string[]; unread: string[] }[];
  unread: string[];
  /** The lines that are no part of a plan. */
  surrounding: string[];
}

const ATLANTIS_PROJECT = /^### \d+\. (?:project: `([^`]+)` )?dir: `([^`]+)` workspace: `([^`]+)`/;
const BEGINNINGS: readonly Landmark[] = ['drift', 'legend', 'actions', 'errored', 'failed'];

/** Finds the plans in a log, in one pass. */
export function scanLog({ unit, lines }: LogPart): Scan {
  return new LogScanner(lines, unit).scan();
}

/** Whether the plan's last line has been seen. */
export function isFinished({ totals, landmarks }: PrintedPlan): boolean {
  return totals !== undefined || landmarks.has('end') || landmarks.has('failed');
}

class LogScanner {
  private readonly cursor: Cursor;
  private readonly result: Scan;
  private plan: PrintedPlan | undefined;
  /** Where the last thing that was read ends. */
  private consumed = 0;

  constructor(
    lines: string[],
    private unit: string | undefined,
  ) {
    this.cursor = new Cursor(lines);
    this.result = { unit, plans: [], fragments: [], unread: this.cursor.unread, surrounding: [] };
  }

  scan(): Scan {
    const { cursor } = this;
    while (!cursor.done) {
      const start = cursor.index;
      const line = cursor.peek();
      if (!isBlank(line) && (this.readChange() || this.readProse(line.trim()) || this.readStray()))
        this.consumed = cursor.index;
      else if (cursor.index === start) {
        if (line) this.result.surrounding.push(line);
        cursor.index++;
      }
    }
    return this.result;
  }

  /** The plan whose changes are being listed. */
  private get openPlan(): PrintedPlan | undefined {
    const { plan } = this;
    if (!plan || isFinished(plan)) return undefined;
    return plan.resources.length + plan.drift.length > 0 || plan.landmarks.has('actions') ? plan : undefined;
  }

  private readChange(): boolean {
    const { cursor } = this;
    const start = cursor.index;
    const inPlan = this.openPlan !== undefined;
    const resource = readResource(cursor, inPlan);
    const change = resource?.change ?? readFlatResource(cursor, inPlan);
    if (!change) return false;
    const plan = this.unfinishedPlan();
    const movedOutside = change.action === 'no-op' && plan.landmarks.has('drift') && plan.landmarks.size === 1;
    const list = resource?.drift || movedOutside ? plan.drift : plan.resources;
    if (list.push(this.inUnit(change)) > LIMITS.resources)
      throw new InputError(
        `The plan lists more than ${LIMITS.resources.toLocaleString('en')} resources, which is past the limit.`,
      );
    plan.printed.push(cursor.lines.slice(start, cursor.index));
    return true;
  }

  private readProse(text: string): boolean {
    const totals = parseTotals(text);
    const landmark = findLandmark(text);
    const [, project, directory, workspace] = ATLANTIS_PROJECT.exec(text) ?? [];
    if (!totals && !landmark && !directory) return false;
    this.cursor.index++;
    if (totals) this.unfinishedPlan().totals = totals;
    else if (landmark) this.pass(landmark);
    else {
      this.unit = project ?? (workspace === 'default' ? directory : `${directory} (${workspace})`);
      this.plan = undefined;
    }
    return true;
  }

  private pass(landmark: Landmark): void {
    let plan = this.plan ?? this.newPlan();
    if (BEGINNINGS.includes(landmark) && (isFinished(plan) || plan.resources.length > 0)) plan = this.newPlan();
    // A plan that changes only outputs has no line of its own to begin with.
    if (landmark === 'outputs' && (plan.landmarks.has('outputs') || plan.landmarks.has('end'))) plan = this.newPlan();
    plan.landmarks.add(landmark);
    if (landmark !== 'outputs') return;
    const { index, doubts } = this.cursor;
    plan.outputs = readOutputs(this.cursor).map((output) => this.inUnit(output));
    plan.damaged ||= this.cursor.doubts > doubts || plan.outputs.length === 0;
    plan.printed.push(this.cursor.lines.slice(index, this.cursor.index));
  }

  /** Changed lines with no resource round them. Within a plan, they have fallen out of the one before. */
  private readStray(): boolean {
    const { cursor, openPlan } = this;
    const [start, known] = [cursor.index, cursor.unread.length];
    const previous = openPlan?.resources.at(-1) ?? openPlan?.drift.at(-1);
    const change = readFragment(cursor, this.consumed, previous !== undefined) ?? readFlatFragment(cursor);
    if (!change) {
      if (cursor.index > start) this.consumed = cursor.index;
      else if (previous && start === this.consumed && /^\s*(?:[-+~!] |[}\])])/.test(cursor.peek())) {
        cursor.reject(cursor.peek());
        cursor.index++;
        return (previous.partial = true);
      }
      return false;
    }
    const lines = cursor.lines.slice(start, cursor.index).filter((line) => !isBlank(line));
    const unread = cursor.unread.splice(known);
    if (previous) {
      previous.partial = true;
      for (const line of lines) cursor.reject(line);
    } else this.result.fragments.push({ change: this.inUnit(change), lines, unread });
    return true;
  }

  private unfinishedPlan(): PrintedPlan {
    return this.plan && !isFinished(this.plan) ? this.plan : this.newPlan();
  }

  private newPlan(): PrintedPlan {
    this.plan = { unit: this.unit, resources: [], drift: [], outputs: [], landmarks: new Set(), printed: [] };
    this.result.plans.push(this.plan);
    return this.plan;
  }

  private inUnit<T extends { unit?: string }>(change: T): T {
    if (this.unit !== undefined) change.unit = this.unit;
    return change;
  }
}
