import type { Notice } from '../../model/change-set.ts';
import { parseJson } from '../../model/json.ts';
import { textAt } from '../fields.ts';
import { incomplete } from './notices.ts';

/** What was printed, by the unit that printed it. Terragrunt's own messages, and a run of one unit, have none. */
export type UnitOutputs = Map<string | undefined, string>;

interface Message {
  unit: string | undefined;
  text: string;
}

/** A line of Terraform's output in each `--log-format`: pretty (its time is off already), key-value and JSON. */
const OUTPUT = /^(?: ?STD(?:OUT|ERR) |time=\S+ level=std(?:out|err) |\{"time":"[^"]*", ?"level":"std(?:out|err)")/;
const PRETTY = /^ ?(?:STDOUT|STDERR|INFO|WARN|ERROR|DEBUG) +(?:\[([^\]]+)\] )?(?:(?:terraform|tofu)[\w.-]*:(?: |$))?/;
const KEY_VALUE = /^time=\S+ level=\w+ (?:prefix=(.+?) )?(?:(?:tf-?path|binary)=\S+ )?msg=/;
const JSON_RECORD = /^\{"time":"[^"]*", ?"level":"\w+"(?:, ?"working-dir":"([^"]*)")?/;
/** What older releases put before each line. */
const UNIT_NAME = /^\[([^\]]+)\](?: |$)/;

/** Its own last words on a run, or the count in its summary. */
const FAILURE = /^(?:Run failed: | {3}(?:Failed|Early Exits) +[1-9]\d*\s*$)/;
/** Stands in for a record that can't be parsed. The record isn't shown, since its escapes would defeat the masking. */
const DAMAGED = "(a damaged record of Terragrunt's log)";

/** Undefined unless the lines are Terragrunt's log. */
export function unitsInLog(lines: readonly string[]): UnitOutputs | undefined {
  if (!lines.some((line) => OUTPUT.test(line))) return undefined;
  return gather(
    lines.map((line) => fromJson(line) ?? afterPrefix(line, line.startsWith('time=') ? KEY_VALUE : PRETTY)),
  );
}

/** For a log whose prefix {@link namesUnit}. */
export function unitsByName(lines: readonly string[]): UnitOutputs {
  return gather(lines.map((line) => afterPrefix(line, UNIT_NAME)));
}

/** A name in brackets, and not a time or a step. */
export function namesUnit(prefix: string): boolean {
  return UNIT_NAME.exec(prefix)?.[0] === prefix && !/\d[:.]\d|\w \w/.test(prefix);
}

/** From the lines round the plans. A unit that fails, or waits on one that does, may leave no other trace. */
export function terragruntNotices(lines: readonly string[]): Notice[] {
  if (lines.some((line) => FAILURE.test(line)))
    return [incomplete("Terragrunt says that some units failed or didn't run, so changes may be missing.")];
  return lines.includes(DAMAGED) ? [incomplete("Some records of Terragrunt's log are cut off or damaged.")] : [];
}

function gather(messages: readonly Message[]): UnitOutputs {
  const outputs: UnitOutputs = new Map();
  for (const { unit, text } of messages) outputs.set(unit, (outputs.get(unit) ?? '') + text);
  return outputs;
}

function afterPrefix(line: string, prefix: RegExp): Message {
  const [matched = '', unit] = prefix.exec(line) ?? [];
  return { unit, text: `${line.slice(matched.length)}\n` };
}

/** Terraform's output comes in the pieces that it was written in, which may end in the middle of a line. */
function fromJson(line: string): Message | undefined {
  const [matched, unit] = JSON_RECORD.exec(line) ?? [];
  if (!matched) return undefined;
  try {
    const text = textAt(parseJson(line), 'msg') ?? '';
    return { unit, text: OUTPUT.test(line) ? text : `${text}\n` };
  } catch {
    return { unit, text: `\n${DAMAGED}\n` };
  }
}
