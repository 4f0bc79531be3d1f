import { existsSync, readdirSync, readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { equal } from '../../model/equal.ts';
import { parseJson } from '../../model/json.ts';
import { isMap, isZero, member, NotShown, Printed, REST, UNKNOWN, unmarked } from '../../model/value.ts';
import { readInputs } from '../read.ts';
import { readPlanText } from './plan-text.ts';

const FIXTURES = new URL('../../../fixtures/', import.meta.url);
const load = (path) => readFileSync(new URL(path, FIXTURES), 'utf8');
const has = (path) => existsSync(new URL(path, FIXTURES));
const PAIRS = readdirSync(FIXTURES).filter(
  (name) => !name.startsWith('fmt-paste') && has(`${name}/plan.txt`) && has(`${name}/plan.json`),
);

const isIncomplete = ({ notices }) => notices.some(({ level }) => level === 'incomplete');
const keyOf = ({ address, deposed }) => `${address} ${deposed}`;
const actionsOf = ({ resources }) => resources.map(({ address, action }) => `${action} ${address}`);

/** Whether all that the text shows of a value is so in the JSON. */
function agrees(shown, actual) {
  const [text, json] = [unmarked(shown), unmarked(actual)];
  if (text instanceof NotShown) return true;
  if (text instanceof Printed) return agrees(text.content, text.language === 'json' ? parseJson(json) : json);
  if (text === UNKNOWN || json === UNKNOWN) return text === json;
  if (isZero(text) && isZero(json)) return true;
  if (Array.isArray(text)) return listAgrees(text, isMap(json) ? [json] : (json ?? []));
  if (isMap(text)) {
    const keys = Object.keys(text[REST] ? text : { ...text, ...json });
    return keys.every((key) => agrees(member(text, key), member(json, key)));
  }
  return typeof text === 'string' && text.includes('\n') ? text.trim() === json.trim() : equal(text, json);
}

/** Sets are printed in another order, and unchanged blocks not at all. */
function listAgrees(text, json) {
  return text.every((element) => json.some((other) => agrees(element, other)));
}

/** Terraform prints no change from one zero value to another. */
function differs(before, after) {
  const [old, next] = [unmarked(before), unmarked(after)];
  if (isMap(old) && isMap(next)) return changedNames({ before: old, after: next }).length > 0;
  if (Array.isArray(old) && old.length === next?.length)
    return old.some((element, index) => differs(element, next[index]));
  return !equal(old, next) && !(isZero(old) && isZero(next));
}

function changedNames({ before, after }) {
  return Object.keys({ ...before, ...after }).filter((key) => differs(member(before, key), member(after, key)));
}

function factsOf({ address, module, mode, type, provider, action, oldObject, movedFrom, importId, partial }) {
  return {
    address,
    module,
    mode,
    type,
    provider,
    action,
    oldObject,
    movedFrom,
    partial,
    imported: importId !== undefined,
  };
}

/** The JSON gives a forget the reason of a deletion, and the text doesn't. */
function causesOf({ action, reason, replacePaths = [] }) {
  return { reason: action === 'forget' ? undefined : reason, forcing: new Set(replacePaths.map(([first]) => first)) };
}

async function readBoth(name) {
  const text = readPlanText(load(`${name}/plan.txt`));
  const { changeSet: json } = await readInputs([{ name, content: load(`${name}/plan.json`) }], { ordered: true });
  const listed = json.resources.filter((one) => one.action !== 'no-op' || one.movedFrom || one.importId !== undefined);
  const pairs = listed.map((twin) => [text.resources.find((change) => keyOf(change) === keyOf(twin)), twin]);
  return { text, json, pairs };
}

describe('text against the JSON of the same plan', () => {
  it.each(PAIRS)('%s lists the same changes', async (name) => {
    const { text, json, pairs } = await readBoth(name);
    expect(text.resources).toHaveLength(pairs.length);
    for (const [change, twin] of pairs) expect(factsOf(change)).toEqual(factsOf(twin));
    expect(actionsOf({ resources: json.drift })).toEqual(expect.arrayContaining(actionsOf({ resources: text.drift })));
    const outputsOf = ({ outputs }) => new Set(outputs.map((output) => `${output.action} ${output.name}`));
    expect(outputsOf(text)).toEqual(outputsOf(json));
    expect(isIncomplete(text)).toBe(isIncomplete(json));
  });

  it.each(PAIRS)('%s shows the same values, and misses no changed attribute', async (name) => {
    for (const [change, twin] of (await readBoth(name)).pairs) {
      expect(agrees(change.before, twin.before), `${change.address} before`).toBe(true);
      expect(agrees(change.after, twin.after), `${change.address} after`).toBe(true);
      const edited = twin.before && twin.after ? changedNames(twin) : [];
      expect(changedNames(change)).toEqual(expect.arrayContaining(edited));
    }
  });

  // The JSON has had these only since 0.15.
  it.each(PAIRS.filter((name) => name !== 'fmt-terraform-0-12'))('%s gives the same reasons', async (name) => {
    for (const [change, twin] of (await readBoth(name)).pairs) expect(causesOf(change)).toEqual(causesOf(twin));
  });
});

describe('wrapped plans', () => {
  const bare = readPlanText(load('fmt-every-action/plan.txt'));

  it.each([
    ...['ansi', 'atlantis', 'azure-pipelines', 'crlf', 'github-actions', 'gitlab', 'jenkins', 'setup-terraform'].map(
      (name) => `fmt-paste-${name}/plan.txt`,
    ),
    'fmt-paste-atlantis/default.txt',
    'fmt-paste-jenkins/clock.txt',
  ])('%s reads as the bare plan', (path) => {
    expect(readPlanText(load(path))).toEqual(bare);
  });

  it('finds every resource once indentation is lost', () => {
    expect(actionsOf(readPlanText(load('fmt-paste-no-indent/plan.txt')))).toEqual(actionsOf(bare));
  });

  it('finds the actions that a resource triggers once indentation is lost', () => {
    const text = load('fmt-write-only-and-actions/plan.txt');
    expect(actionsOf(readPlanText(text.replace(/^ +/gm, '')))).toEqual(actionsOf(readPlanText(text)));
  });

  it('keeps Terragrunt units apart', () => {
    const { resources, notices } = readPlanText(load('fmt-terragrunt-run-all/plan.txt'));
    expect([resources.map(({ unit }) => unit), notices]).toEqual([['app', 'app', 'network', 'network'], []]);
  });
});

describe('damaged plans', () => {
  const RUNS = { seed: 20_260_314, numRuns: 500 };
  const plans = [...PAIRS, 'fmt-terraform-0-11']
    .filter((name) => !name.includes('terragrunt'))
    .map((name) => load(`${name}/plan.txt`))
    .map((text) => ({ text, lines: text.split('\n'), whole: readPlanText(text) }))
    .filter(({ text, whole }) => whole.resources.length > 0 && text.length < 12_000);
  const anyPlan = fc.nat(plans.length - 1).map((index) => plans[index]);
  const anyPlace = fc.noBias(fc.nat());

  it('never passes for whole when cut off before its totals', async () => {
    const property = fc.property(anyPlan, anyPlace, ({ text }, at) => {
      const result = readPlanText(text.slice(0, at % text.lastIndexOf('\nPlan: ')));
      expect(result === undefined || isIncomplete(result)).toBe(true);
    });
    await fc.assert(property, RUNS);
  });

  it.each([
    ['fmt-write-only-and-actions', /^ {4}action [^]*?^ {4}\}$/m, '1 to invoke'],
    ['fmt-opentofu', /^ {2}# \S+ will be removed from[^]*?^\}$/m, '1 to forget'],
  ])('%s is incomplete without a change that only the end of its totals counts', (name, change, count) => {
    const { notices } = readPlanText(load(`${name}/plan.txt`).replace(change, ''));
    expect(notices).toMatchObject([{ level: 'incomplete', message: expect.stringContaining(count) }]);
  });

  it('shows a stray line in a resource, wherever it lands', async () => {
    const property = fc.property(
      anyPlan,
      anyPlace,
      fc.constantFrom('STRAY', '  ~ STRAY ?', '] STRAY'),
      ({ lines }, at, stray) => {
        const inside = [...lines.keys()].filter(
          (index) =>
            /^ {6}(?:[-+~] |\S+: )/.test(lines[index]) &&
            index < lines.findLastIndex((line) => line.startsWith('Plan: ')),
        );
        const result = readPlanText(lines.toSpliced(inside[at % inside.length], 0, stray).join('\n'));
        expect(isIncomplete(result)).toBe(true);
        expect(JSON.stringify(result)).toContain('STRAY');
      },
    );
    await fc.assert(property, RUNS);
  });

  it('keeps every counted change or says that it is incomplete, whatever is done to its lines', async () => {
    const EDITS = [
      (lines, at) => lines.toSpliced(at, 1),
      (lines, at, other) => lines.toSpliced(at, 0, lines[other % lines.length]),
      (lines, at, other) => lines.with(at, lines[at].slice(0, other % 60)),
      (lines, at, other) => lines.with(at, lines[at].slice(other % 20)),
      (lines, at) => lines.toSpliced(at, 2, lines[at] + (lines[at + 1] ?? '')),
    ];
    const counted = (result) =>
      actionsOf(result)
        .map((text) => text.split(' ')[0])
        .filter((action) => /create|update|replace|delete/.test(action));
    const edits = fc.array(fc.tuple(fc.constantFrom(...EDITS), anyPlace, anyPlace), { minLength: 1, maxLength: 4 });
    const property = fc.property(anyPlan, edits, ({ lines, whole }, steps) => {
      const damaged = steps.reduce((result, [edit, at, other]) => edit(result, at % result.length, other), lines);
      const result = readPlanText(damaged.join('\n'));
      const claimsWhole = result !== undefined && !isIncomplete(result);
      expect(counted(claimsWhole ? result : whole)).toEqual(counted(whole));
    });
    await fc.assert(property, RUNS);
  });
});
