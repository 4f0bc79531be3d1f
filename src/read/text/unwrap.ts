import { namesUnit, unitsByName, unitsInLog, type UnitOutputs } from './terragrunt.ts';

export interface LogPart {
  /** The Terragrunt unit that printed these lines. */
  unit?: string;
  lines: string[];
}

// Colour and cursor codes, then the codes that carry a payload: terminal links and Buildkite's timestamps.
// oxlint-disable-next-line no-control-regex
const ESCAPE_CODE = /\x1b(?:\[[\d;?]*[A-Za-z]|[\]_][^\x07\x1b\n]*(?:\x07|\x1b\\))/g;
/** A clipboard drops the escape character, or swaps it for a symbol. A coloured marker shows that it did. */
const MANGLED_MARKER = /\[3[123]m[-+~](?:\^\[|.)?\[0m/;
const MANGLED_COLOUR = /(?:\^\[|[←␛\ufffd?])?\[\d{1,2}(?:;\d{1,3}){0,4}m/g;

const TIME = String.raw`(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?`;
/** Markdown quotes, then timestamps. GitLab puts a stream number after its own. */
const COMMON_PREFIX = new RegExp(
  String.raw`^\ufeff?(?: {0,3}>(?: |$|(?=>))){0,9}(?:(?:\[${TIME}\]|${TIME})(?: \d\d[OE]\+?)?(?: |$)){0,3}`,
);

/** Lines whose start is known, so that whatever stands before them is a prefix. */
const LANDMARK =
  /(?:(?:Terraform|OpenTofu) will perform the following actions:|(?: {2}[-+~]|-\/\+|\+\/-) resource "[\w-]+" "[\w-]+" \{)$/;
const LONGEST_PREFIX = 300;

/** Takes colours and the prefixes of CI systems off a log, and gathers the lines of each Terragrunt unit. */
export function unwrapLog(text: string): LogPart[] {
  const lines = plainLines(text).map(withoutCommonPrefix);
  const units = unitsInLog(lines);
  if (units) return partsOf(units);
  const prefix = findPrefix(lines);
  if (!prefix) return [{ lines }];
  if (namesUnit(prefix)) return partsOf(unitsByName(lines));
  const shape = shapeOf(prefix);
  return [{ lines: lines.map((line) => line.replace(shape, '')) }];
}

function partsOf(units: UnitOutputs): LogPart[] {
  return Array.from(units, ([unit, output]) => ({ unit, lines: plainLines(output.replace(/\n$/, '')) }));
}

function plainLines(coloured: string): string[] {
  const text = withoutColours(coloured);
  return text.includes('\r') ? text.split(/\r{0,2}\n|\r/) : text.split('\n');
}

function withoutColours(text: string): string {
  if (text.includes('\x1b')) return text.replace(ESCAPE_CODE, '');
  return text.includes('[0m') && MANGLED_MARKER.test(text) ? text.replace(MANGLED_COLOUR, '') : text;
}

function withoutCommonPrefix(line: string): string {
  // Most lines of a bare plan are indented, and no prefix is.
  return line[0] === ' ' && line[1] === ' ' ? line : line.replace(COMMON_PREFIX, '');
}

/** The prefix of a system that we don't know by name. It counts only if the next line has one like it. */
function findPrefix(lines: string[]): string | undefined {
  for (const [index, line] of lines.entries()) {
    const start = line.length > 2 * LONGEST_PREFIX ? -1 : line.search(LANDMARK);
    if (start < 0) continue;
    const prefix = line.slice(0, start);
    if (!prefix.trim()) return undefined;
    return namesUnit(prefix) || shapeOf(prefix).test(lines[index + 1] ?? '') ? prefix : undefined;
  }
  return undefined;
}

/** Matches the same prefix with other numbers in it, also on a blank line that lost its trailing space. */
function shapeOf(prefix: string): RegExp {
  const visible = prefix.trim();
  const pattern = visible.replace(/[^\w\s]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`);
  const digitsFree = pattern.replace(/\\u\{\w+\}|\d+/g, (part) => (part.startsWith('\\') ? part : '\\d+'));
  return new RegExp(`^\\s*${digitsFree}\\s?`, 'u');
}
