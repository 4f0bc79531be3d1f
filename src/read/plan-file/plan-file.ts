import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import type { ChangeSet, OutputChange, ResourceChange, Surrounding } from '../../model/change-set.ts';
import { InputError, LIMITS } from '../../model/input.ts';
import { JsonNode } from '../json/json-node.ts';
import { versionsInLockFile } from '../lock-file.ts';
import { withSensitive } from '../marks.ts';
import { planNotices } from '../notices.ts';
import { toolName } from '../provider-name.ts';
import { damagedPlanFile, notAPlan, SHOW_PLAN, tooLarge, tooManyResources } from '../refusals.ts';
import { readStateFile } from '../state/state-file.ts';
import { surroundingsOf } from '../state/state.ts';
import { readChange, readInvocation, readResource } from './changes.ts';
import { Message } from './message.ts';
import {
  BACKEND,
  BAD_CHECK_STATUSES,
  CHECK,
  CHECKED_OBJECT,
  DEFERRED,
  FORMAT_VERSION,
  OUTPUT,
  PLAN,
  RESOURCE,
  VARIABLE,
} from './schema.ts';
import { readValue } from './values.ts';
import { variableValues, type SourceFile } from './variables.ts';

type Entries = Record<string, Uint8Array | undefined>;

const LOCK_FILE = '.terraform.lock.hcl';
const SOURCE_FILE = /^tfconfig\/m-.*\.(?:tf|tofu)(?:\.json)?$/;

/** A file that was altered on its way must not pass for another plan. */
const STRICT = { checkCrc32: true, strictness: 'strict', useWebWorkers: false } as const;

const utf8 = new TextDecoder();

/** The file that `plan -out` writes, since 0.12. */
export async function readPlanFile(zip: Uint8Array): Promise<ChangeSet> {
  try {
    return readEntries(await unzip(zip));
  } catch (error) {
    // The messages of the three decoders mean nothing to a user, and may quote the input.
    throw error instanceof InputError ? error : damagedPlanFile();
  }
}

/** An entry that outgrows its declared size is refused, so the declared sizes bound the memory. */
async function unzip(zip: Uint8Array): Promise<Entries> {
  const listed = await new ZipReader(new Uint8ArrayReader(zip), STRICT).getEntries();
  if (listed.reduce((total, { uncompressedSize }) => total + uncompressedSize, 0) > LIMITS.bytes) throw tooLarge();
  const entries: Entries = {};
  for (const entry of listed) {
    const isNeeded = ['tfplan', 'tfstate', LOCK_FILE].includes(entry.filename) || SOURCE_FILE.test(entry.filename);
    if (isNeeded && !entry.directory) entries[entry.filename] = await entry.getData(new Uint8ArrayWriter());
  }
  return entries;
}

function readEntries(entries: Entries): ChangeSet {
  if (!entries.tfplan) throw notAPlan('This is a zip archive, but not a plan file. If it has one inside, unpack it');
  const plan = new Message(entries.tfplan);
  if (!plan.has(PLAN.version)) throw damagedPlanFile();
  if (plan.number(PLAN.version) !== FORMAT_VERSION) {
    throw new InputError(
      "This plan file has a format version that plansift doesn't know. Bring its JSON instead.",
      SHOW_PLAN,
    );
  }
  if (plan.allBytes(PLAN.changes).length > LIMITS.resources) throw tooManyResources();
  const resources = plannedChanges(plan);
  const { outputs, unchanged } = outputChanges(plan);
  const lockFile = utf8.decode(entries[LOCK_FILE]);
  const status = {
    errored: plan.number(PLAN.errored) !== 0,
    complete: undefined,
    targets: [...plan.texts(PLAN.targets), ...plan.texts(PLAN.excludes)],
    failedChecks: failedChecks(plan),
  };
  const providers = [lockFile, plan.message(PLAN.changes).text(RESOURCE.provider)];
  return {
    source: { kind: 'plan', format: 'plan file', tool: toolName(plan.text(PLAN.terraformVersion), providers) },
    resources,
    drift: readResources(plan, PLAN.drift).filter(({ action }) => action !== 'no-op'),
    outputs,
    notices: planNotices(status, resources),
    providerVersions: versionsInLockFile(lockFile),
    surroundings: [...settings(plan, entries), ...unchanged, ...restOfState(entries.tfstate, resources)],
  };
}

function plannedChanges(plan: Message): ResourceChange[] {
  const subjects = (field: number): Message[] => plan.messages(field).map((entry) => entry.message(DEFERRED.subject));
  const deferred = [
    ...subjects(PLAN.deferred).flatMap(readResource),
    ...subjects(PLAN.deferredInvocations).map(readInvocation),
  ];
  for (const resource of deferred) resource.deferred = true;
  return [...readResources(plan, PLAN.changes), ...plan.messages(PLAN.invocations).map(readInvocation), ...deferred];
}

function readResources(plan: Message, field: number): ResourceChange[] {
  return plan.allBytes(field).flatMap((bytes) => readResource(new Message(bytes)));
}

function outputChanges(plan: Message): { outputs: OutputChange[]; unchanged: Surrounding[] } {
  const outputs: OutputChange[] = [];
  const unchanged: Surrounding[] = [];
  for (const output of plan.messages(PLAN.outputs)) {
    const name = output.text(OUTPUT.name);
    const { action, ...sides } = readChange(output.message(OUTPUT.change));
    const [before, after] = [sides.before, sides.after].map((side) =>
      withSensitive(side, output.number(OUTPUT.sensitive) !== 0),
    );
    if (action === 'no-op') unchanged.push({ value: { [name]: after ?? null } });
    else outputs.push({ name, action: action === 'create' || action === 'delete' ? action : 'update', before, after });
  }
  return { outputs, unchanged };
}

function failedChecks(plan: Message): string[] {
  return plan
    .messages(PLAN.checks)
    .flatMap((check) => check.messages(CHECK.objects))
    .filter((object) => BAD_CHECK_STATUSES.includes(object.number(CHECKED_OBJECT.status)))
    .map((object) => [object.text(CHECKED_OBJECT.address), ...object.texts(CHECKED_OBJECT.problems)].join(': '));
}

function settings(plan: Message, entries: Entries): Surrounding[] {
  const sources = Object.keys(entries)
    .filter((name) => SOURCE_FILE.test(name))
    .map((name): SourceFile => [name, utf8.decode(entries[name])]);
  const variables = plan
    .messages(PLAN.variables)
    .map((entry) => [entry.text(VARIABLE.name), readValue(entry.message(VARIABLE.value))] as const);
  return [
    ...variableValues(variables, sources),
    { value: readValue(plan.message(PLAN.backend).message(BACKEND.settings)) ?? {} },
  ];
}

function restOfState(bytes: Uint8Array | undefined, resources: readonly ResourceChange[]): Surrounding[] {
  if (!bytes?.length) return [];
  const { objects, outputs } = readStateFile(JsonNode.scan(bytes).members());
  const listed = new Set(resources.filter(({ before }) => before !== undefined).map(({ address }) => address));
  return surroundingsOf({ outputs, objects: objects.filter(({ address }) => !listed.has(address)) });
}
