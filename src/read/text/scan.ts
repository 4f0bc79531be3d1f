import type { ResourceChange } from '../../model/change-set.ts';
import { Cursor, isBlank, skipSpaces } from './cursor.ts';
import { readFlatFragment, readFlatResource } from './flat-resource.ts';
import { readFragment } from './fragment.ts';
import { findLandmark, type Landmark } from './landmarks.ts';
import { checkResourceCount } from './limits.ts';
import { readOutputs } from './outputs.ts';
import { emptyPlan, isFinished, startsAnother, type PrintedPlan } from './printed-plan.ts';
import { readResource } from './resource.ts';
import { parseTotals } from './totals.ts';
import type { LogPart } from './unwrap.ts';

export interface Scan {
  unit: string | undefined;
  plans: PrintedPlan[];
  fragments: Fragment[];
  unread: string[];
  /** The lines that are no part of a plan. */
  surrounding: string[];
  /** A run refreshes its state and then prints no plan. */
  abandoned: boolean;
}

/** Changed lines with no resource round them. */
export interface Fragment {
  change: ResourceChange;
  lines: readonly string[];
  unread: string[];
  /** It stands between a plan's first resource and its end. */
  insidePlan: boolean;
}

const ATLANTIS_PROJECT = /^### \d+\. (?:project: `([^`]+)` )?dir: `([^`]+)` workspace: `([^`]+)`/;
/** GitHub's `setup-terraform` repeats the whole output on such lines. */
const WORKFLOW_COMMAND = /^(?:::|##\[)/;
/** It stands between a resource and the actions that it triggers. */
const TRIGGERED_ACTIONS = /^(?:# )?Actions to be invoked /;
const BODY_LINE = /^\s*(?:[-+~!] |[}\])])/;

/** Finds the plans in a log, in one pass. */
export function scanLog({ unit, lines }: LogPart): Scan {
  return new LogScanner(lines, unit).scan();
}

class LogScanner {
  private unit: string | undefined;
  private readonly cursor: Cursor;
  private readonly result: Scan;
  private plan: PrintedPlan | undefined;
  /** Where the last thing that was read ends. */
  private consumed = 0;
  /** What was read last, until prose comes between. */
  private previous: ResourceChange | undefined;
  private inFlatList = false;

  constructor(lines: string[], unit: string | undefined) {
    this.unit = unit;
    this.cursor = new Cursor(lines);
    this.result = { unit, plans: [], fragments: [], unread: this.cursor.unread, surrounding: [], abandoned: false };
  }

  scan(): Scan {
    const { cursor } = this;
    for (cursor.skipBlankLines(); !cursor.done; cursor.skipBlankLines()) {
      if (this.readChange() || this.readSentence() || this.readStray()) this.consumed = cursor.index;
      else this.passOver();
    }
    return this.result;
  }

  private get openPlan(): PrintedPlan | undefined {
    return this.plan && !isFinished(this.plan) ? this.plan : undefined;
  }

  private readChange(): boolean {
    const { cursor } = this;
    const start = cursor.index;
    const resource = readResource(cursor, this.previous !== undefined || this.inFlatList);
    const change = resource?.change ?? readFlatResource(cursor, this.inFlatList);
    if (!change) return false;
    const plan = this.openPlan ?? this.newPlan();
    // A refresh-only plan lists moves among its drift.
    const amongDrift = change.action === 'no-op' && plan.landmarks.has('drift') && plan.landmarks.size === 1;
    const [changes, lines] =
      resource?.drift || amongDrift ? [plan.drift, plan.driftLines] : [plan.resources, plan.changeLines];
    checkResourceCount(changes.push(this.inUnit(change)));
    lines.push(cursor.since(start));
    this.previous = change;
    this.inFlatList = !resource;
    return true;
  }

  private readSentence(): boolean {
    const text = this.cursor.peek().trim();
    const totals = parseTotals(text);
    const landmark = findLandmark(text);
    const [, project, directory, workspace] = ATLANTIS_PROJECT.exec(text) ?? [];
    if (!totals && !landmark && !directory) return false;
    this.cursor.index++;
    this.previous = undefined;
    this.inFlatList = landmark === 'actions';
    if (totals) (this.openPlan ?? this.newPlan()).totals = totals;
    else if (landmark) this.reach(landmark);
    else {
      this.unit = project ?? (workspace === 'default' ? directory : `${directory} (${workspace})`);
      this.plan = undefined;
    }
    return true;
  }

  private reach(landmark: Landmark): void {
    const { cursor } = this;
    const plan = this.plan && !startsAnother(this.plan, landmark) ? this.plan : this.newPlan();
    plan.landmarks.add(landmark);
    this.result.abandoned = false;
    if (landmark !== 'outputs') return;
    const { index, doubts } = cursor;
    plan.outputs = readOutputs(cursor).map((output) => this.inUnit(output));
    plan.outputsDamaged = cursor.doubts > doubts || plan.outputs.length === 0;
    plan.changeLines.push(cursor.since(index));
  }

  /** Lines of a body outside any resource. Right after one, they have fallen out of it. */
  private readStray(): boolean {
    const { cursor, previous } = this;
    const [start, known] = [cursor.index, cursor.unread.length];
    const insidePlan = Boolean(this.openPlan?.resources.length);
    const change =
      readFragment(cursor, this.consumed, insidePlan || previous !== undefined) ?? readFlatFragment(cursor);
    if (previous && !change && cursor.index === start && BODY_LINE.test(cursor.peek())) cursor.index++;
    if (cursor.index === start) return false;
    const lines = cursor.since(start).filter((line) => !isBlank(line));
    const unread = cursor.unread.splice(known);
    if (previous) {
      previous.partial = true;
      for (const line of lines) cursor.reject(line);
    } else if (change) this.result.fragments.push({ change: this.inUnit(change), lines, unread, insidePlan });
    return true;
  }

  private passOver(): void {
    const line = this.cursor.peek();
    this.cursor.index++;
    this.result.surrounding.push(line);
    this.result.abandoned ||= line.includes(': Refreshing state...') && !WORKFLOW_COMMAND.test(line);
    this.inFlatList = false;
    if (skipSpaces(line, 0) === 0 && !TRIGGERED_ACTIONS.test(line)) this.previous = undefined;
  }

  private newPlan(): PrintedPlan {
    this.plan = emptyPlan(this.unit);
    this.result.plans.push(this.plan);
    this.result.abandoned = false;
    return this.plan;
  }

  private inUnit<T extends { unit?: string }>(change: T): T {
    if (this.unit !== undefined) change.unit = this.unit;
    return change;
  }
}
