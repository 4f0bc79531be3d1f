import type { ChangeSet, Notice } from '../model/change-set.ts';
import { InputError } from '../model/input.ts';
import { documentsInLog, jsonFault } from './json/documents.ts';
import { agreedVersions, versionsInLockFile } from './lock-file.ts';
import { TARGETED } from './notices.ts';
import { recognizeDocuments, type Document } from './recognize-json.ts';
import type { Found } from './recognize.ts';
import { notAPlan, streamLog } from './refusals.ts';
import { readPlanText } from './text/plan-text.ts';
import { terragruntNotices } from './text/terragrunt.ts';
import { unwrapLog } from './text/unwrap.ts';
import { providerVersionsInLog } from './text/versions.ts';

const TEAM_RULES = /^["']?plansift-rules["']?[ \t]*:/m;
const MAY_HOLD_DOCUMENT = /"(?:format_version|terraform_version|resource_changes|root_module)"/;
const STREAM_LOG = /"@level"\s*:/;
const STARTS_AS_JSON = /^\s*(?:\{|\[\s*[[{"\]])/;
const SOURCE =
  /^[ \t]{0,8}(?:(?:resource|data|module|variable|output|provider) +"[^\n]{1,200}|terraform *|locals *)\{/m;
const FAILED_RUN = /^[^\n]{0,80}\bError: /m;

/** Anything but bare JSON and plan files: plan text, a log with JSON in it, or a file that goes beside a plan. */
export function recognizeText(bytes: Uint8Array): Found[] | InputError {
  const text = new TextDecoder().decode(bytes);
  if (TEAM_RULES.test(text)) return [{ kind: 'rules', text }];
  const printed = readPlanText(text);
  const json = MAY_HOLD_DOCUMENT.test(text) ? jsonIn(text) : [];
  const found = printed ? [{ kind: 'plan', plan: better(printed, json) } as const] : json;
  if (found instanceof InputError) return found;
  if (found.length === 0) {
    const refusal = STREAM_LOG.test(text) ? streamLog() : STARTS_AS_JSON.test(text) && jsonFault(bytes);
    if (refusal) return refusal;
  }
  const plan = planIn(found);
  if (plan && plan !== printed) plan.notices.push(...logNotices(text, plan));
  // The text reader has taken the versions from its log already.
  const logged = plan && plan === printed ? [] : providerVersionsInLog(text);
  const versions = agreedVersions([...logged, ...versionsInLockFile(text)]);
  if (versions.size > 0) return [...found, { kind: 'versions', versions }];
  return found.length > 0 ? found : notAPlan(describe(text));
}

/** A job often prints its plan both ways. JSON says more, so it is taken unless the text has changes that it lacks. */
function better(printed: ChangeSet, found: Found[] | InputError): ChangeSet {
  if (found instanceof InputError) {
    printed.notices.push({
      level: 'warning',
      message: "The log also holds JSON that couldn't be used, so only its text was read.",
    });
    return printed;
  }
  const json = planIn(found);
  if (json && covers(json, printed)) return json;
  if (json && !covers(printed, json)) {
    printed.notices.push({
      level: 'incomplete',
      message: 'The log also holds the JSON of another plan, which was not read.',
    });
  }
  return printed;
}

/** What a log tells of the JSON in it. Before Terraform 1.8, and in OpenTofu, only the log shows a `-target`. */
function logNotices(text: string, { notices }: ChangeSet): Notice[] {
  if (notices.some(({ level }) => level === 'incomplete')) return [];
  if (text.includes('Resource targeting is in effect')) return [{ level: 'incomplete', message: TARGETED }];
  const message = 'The log also reports an error. If a plan failed, its changes are missing here.';
  return FAILED_RUN.test(text) ? [{ level: 'warning', message }] : [];
}

function jsonIn(text: string): Found[] | InputError {
  const documents: Document[] = [];
  const failures: Notice[] = [];
  for (const { unit, lines } of unwrapLog(text)) {
    if (unit === undefined) failures.push(...terragruntNotices(lines));
    const nodes = documentsInLog(lines);
    if (nodes instanceof InputError) return nodes;
    for (const node of nodes) documents.push({ node, unit });
  }
  const found = recognizeDocuments(documents);
  // Other commands print JSON too, such as `validate -json`.
  if (found instanceof InputError) return [];
  planIn(found)?.notices.push(...failures);
  return found;
}

function planIn(found: readonly Found[]): ChangeSet | undefined {
  return found.find((one) => one.kind === 'plan')?.plan;
}

function covers(plan: ChangeSet, other: ChangeSet): boolean {
  const unmatched = new Map<string, number>();
  for (const [{ resources }, count] of [
    [plan, -1],
    [other, 1],
  ] as const) {
    for (const { action, address } of resources) {
      if (address && action !== 'no-op')
        unmatched.set(`${action} ${address}`, (unmatched.get(`${action} ${address}`) ?? 0) + count);
    }
  }
  return [...unmatched.values()].every((count) => count <= 0);
}

function describe(text: string): string {
  if (text.includes('\0')) return 'This is a binary file, and not a plan file';
  if (STARTS_AS_JSON.test(text)) return 'This is JSON, but neither a plan nor a state';
  if (SOURCE.test(text)) return 'This looks like Terraform configuration (`.tf` source), not a plan';
  if (FAILED_RUN.test(text)) return 'This looks like the log of a run that failed before it printed a plan';
  return 'This text holds no Terraform or OpenTofu plan';
}
