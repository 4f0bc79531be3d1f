import type { ChangeSet } from '../model/change-set.ts';
import { InputError } from '../model/input.ts';
import { documentsInLog, jsonFault } from './json/documents.ts';
import { agreedVersions, versionsInLockFile } from './lock-file.ts';
import { recognizeDocuments, type Document } from './recognize-json.ts';
import type { Found } from './recognize.ts';
import { notAPlan, streamLog } from './refusals.ts';
import { readPlanText } from './text/plan-text.ts';
import { unwrapLog } from './text/unwrap.ts';
import { providerVersionsInLog } from './text/versions.ts';

const TEAM_RULES = /^["']?plansift-rules["']?[ \t]*:/m;
const MAY_HOLD_DOCUMENT = /"(?:format|terraform)_version"/;
const STREAM_LOG = /"@level"\s*:/;
const STARTS_AS_JSON = /^\s*(?:\{|\[\s*[[{"\]])/;
const SOURCE =
  /^[ \t]{0,8}(?:(?:resource|data|module|variable|output|provider) +"[^\n]{1,200}|terraform *|locals *)\{/m;
const FAILED_RUN = /^[^\n]{0,80}\bError: /m;

/** Anything but bare JSON and plan files: plan text, a log with JSON in it, or a file that goes beside a plan. */
export function recognizeText(bytes: Uint8Array): Found[] {
  const text = new TextDecoder().decode(bytes);
  if (TEAM_RULES.test(text)) return [{ kind: 'rules', text }];
  const found = plansAndStatesIn(text);
  if (found.length === 0 && STREAM_LOG.test(text)) throw streamLog();
  const fault = found.length === 0 && STARTS_AS_JSON.test(text) && jsonFault(bytes);
  if (fault) throw fault;
  const logged = found.some((one) => one.kind === 'plan' && one.plan.providerVersions.size > 0)
    ? []
    : providerVersionsInLog(text);
  const versions = agreedVersions([...logged, ...versionsInLockFile(text)]);
  if (versions.size > 0) found.push({ kind: 'versions', versions });
  if (found.length === 0) throw notAPlan(describe(text));
  return found;
}

/** A job often prints its plan both ways. JSON says more, so it is taken unless the text has resources that it lacks. */
function plansAndStatesIn(text: string): Found[] {
  const printed = readPlanText(text);
  const documents = MAY_HOLD_DOCUMENT.test(text) ? documentsIn(text) : [];
  if (documents instanceof InputError) {
    if (!printed) throw documents;
    printed.notices.push({
      level: 'warning',
      message: 'The log also holds JSON that is damaged, so only its text was read.',
    });
    return [{ kind: 'plan', plan: printed }];
  }
  const found = recognizeDocuments(documents);
  if (!printed) return found;
  const json = found.find((one) => one.kind === 'plan')?.plan;
  if (json && covers(json, printed)) return [{ kind: 'plan', plan: json }];
  if (json && !covers(printed, json)) {
    printed.notices.push({
      level: 'incomplete',
      message: 'The log also holds the JSON of another plan, which was not read.',
    });
  }
  return [{ kind: 'plan', plan: printed }];
}

function documentsIn(text: string): Document[] | InputError {
  const documents: Document[] = [];
  for (const { unit, lines } of unwrapLog(text)) {
    const nodes = documentsInLog(lines);
    if (nodes instanceof InputError) return nodes;
    for (const node of nodes) documents.push({ node, unit });
  }
  return documents;
}

function covers(plan: ChangeSet, other: ChangeSet): boolean {
  const unmatched = new Map<string, number>();
  for (const [{ resources }, count] of [
    [plan, -1],
    [other, 1],
  ] as const) {
    for (const { action, address } of resources) {
      if (action !== 'no-op')
        unmatched.set(`${action} ${address}`, (unmatched.get(`${action} ${address}`) ?? 0) + count);
    }
  }
  return [...unmatched.values()].every((count) => count <= 0);
}

function describe(text: string): string {
  if (/^PK|^tfplan/.test(text) && text.includes('tfplan'))
    return 'This looks like a plan file that was copied as text, which damages it';
  if (text.includes('\0')) return 'This is a binary file, and not a plan file';
  if (STARTS_AS_JSON.test(text)) return 'This is JSON, but neither a plan nor a state';
  if (SOURCE.test(text)) return 'This looks like Terraform configuration (`.tf` source), not a plan';
  if (FAILED_RUN.test(text)) return 'This looks like the log of a run that failed before it printed a plan';
  return 'This text holds no Terraform or OpenTofu plan';
}
