import { InputError } from '../../model/input.ts';
import { SHOW_PLAN } from '../refusals.ts';
import { JsonNode } from './json-node.ts';
import { MalformedJson, OPEN_OBJECT, skipSpace } from './scanner.ts';

const NEWLINE = 0x0a;

/** The first brace of a line, where a member that can open a plan or a state follows it. */
const DOCUMENT_START =
  /^[^\n{"]*(?=\{\s*"(?:(?:format_version|terraform_version|applyable|checks|complete|configuration|planned_values|resource_changes)"\s*:|version"\s*:\s*[34]\b))/gm;

const REST_OF_A_PLAN = /"(?:resource_changes|root_module)"\s*:\s*[[{]/;

const ADVICE = 'Terminals and logs cut or wrap long lines, so write it to a file and bring that.';

/** GitHub's setup-terraform repeats the output in workflow commands. */
const ECHO = /^(?:::debug::|::set-output |##\[debug\])/;

/** The documents of an input that is nothing but JSON objects. Undefined where it has anything else in it. */
export function wholeDocuments(bytes: Uint8Array): JsonNode[] | undefined {
  const documents: JsonNode[] = [];
  for (let at = skipSpace(bytes, 0); at < bytes.length;) {
    if (bytes[at] !== OPEN_OBJECT) return undefined;
    const document = scan(bytes, at);
    if (document instanceof JsonNode) documents.push(document);
    else if (isCutOff(bytes, document)) throw refusal(bytes, document);
    else return undefined;
    at = skipSpace(bytes, document.end);
  }
  return documents;
}

/** The plans and states among a log's lines, or the refusal for the first that is damaged. */
export function documentsInLog(lines: string[]): JsonNode[] | InputError {
  const bytes = new TextEncoder().encode(lines.filter((line) => !ECHO.test(line)).join('\n'));
  // One character a byte, so that a match's index is an offset.
  const text = new TextDecoder('latin1').decode(bytes);
  const starts = new RegExp(DOCUMENT_START);
  const documents: JsonNode[] = [];
  for (let end = 0; ;) {
    starts.lastIndex = end;
    const start = starts.test(text) ? starts.lastIndex : undefined;
    if (REST_OF_A_PLAN.test(text.slice(end, start)))
      return new InputError(`This plan JSON is incomplete: its start is missing. ${ADVICE}`, SHOW_PLAN);
    if (start === undefined) return documents;
    const document = scan(bytes, start);
    if (document instanceof MalformedJson) return refusal(bytes, document);
    documents.push(document);
    end = document.end;
  }
}

/** What is wrong with an input that starts as JSON, if anything is. */
export function jsonFault(bytes: Uint8Array): InputError | undefined {
  const document = scan(bytes, 0);
  return document instanceof MalformedJson ? refusal(bytes, document) : undefined;
}

function scan(bytes: Uint8Array, start: number): JsonNode | MalformedJson {
  try {
    return JsonNode.scan(bytes, start);
  } catch (error) {
    if (error instanceof MalformedJson) return error;
    throw error;
  }
}

function isCutOff(bytes: Uint8Array, { offset }: MalformedJson): boolean {
  return skipSpace(bytes, offset) >= bytes.length;
}

function refusal(bytes: Uint8Array, fault: MalformedJson): InputError {
  if (isCutOff(bytes, fault))
    return new InputError(`This JSON is incomplete: it is cut off before its end. ${ADVICE}`, SHOW_PLAN);
  const before = bytes.subarray(0, fault.offset);
  let line = 1;
  for (let at = before.indexOf(NEWLINE); at >= 0; at = before.indexOf(NEWLINE, at + 1)) line++;
  const column = fault.offset - before.lastIndexOf(NEWLINE);
  return new InputError(`This JSON is invalid or incomplete at line ${line}, column ${column}. ${ADVICE}`, SHOW_PLAN);
}
