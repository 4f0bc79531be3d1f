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
const TERRAGRUNT_PREFIX =
  /^ ?(?:STDOUT|STDERR|INFO|WARN|ERROR|DEBUG) +(?:\[([^\]]+)\] )?(?:(?:terraform|tofu)[\w.-]*:(?: |$))?/;
/** What older Terragrunt releases put before each line. */
const UNIT_PREFIX = /^\[([^\]]+)\](?: |$)/;

/** Lines whose start is known, so that whatever stands before them is a prefix. */
const LANDMARK =
  /(?:(?:Terraform|OpenTofu) will perform the following actions:|(?: {2}[-+~]|-\/\+|\+\/-) resource "[\w-]+" "[\w-]+" \{)$/;
const LONGEST_PREFIX = 300;

/** Takes colours and the prefixes of CI systems off a log, and gathers the lines of each Terragrunt unit. */
export function unwrapLog(text: string): LogPart[] {
  const lines = splitLines(withoutColours(text)).map(withoutCommonPrefix);
  if (lines.some(isTerragruntOutput)) return groupByUnit(lines, TERRAGRUNT_PREFIX);
  const prefix = findPrefix(lines);
  if (!prefix) return [{ lines }];
  if (namesUnit(prefix)) return groupByUnit(lines, UNIT_PREFIX);
  const shape = shapeOf(prefix);
  return [{ lines: lines.map((line) => line.replace(shape, '')) }];
}

function withoutColours(text: string): string {
  if (text.includes('\x1b')) return text.replace(ESCAPE_CODE, '');
  return text.includes('[0m') && MANGLED_MARKER.test(text) ? text.replace(MANGLED_COLOUR, '') : text;
}

function splitLines(text: string): string[] {
  return text.includes('\r') ? text.split(/\r{0,2}\n|\r/) : text.split('\n');
}

/** Most lines of a bare plan are, and no prefix is. */
function isIndented(line: string): boolean {
  return line[0] === ' ' && line[1] === ' ';
}

function withoutCommonPrefix(line: string): string {
  return isIndented(line) ? line : line.replace(COMMON_PREFIX, '');
}

function isTerragruntOutput(line: string): boolean {
  return !isIndented(line) && /^ ?STD(?:OUT|ERR) /.test(line);
}

function groupByUnit(lines: string[], prefix: RegExp): LogPart[] {
  const parts = new Map<string | undefined, LogPart>();
  for (const line of lines) {
    const match = prefix.exec(line);
    const unit = match?.[1];
    let part = parts.get(unit);
    if (!part) parts.set(unit, (part = unit === undefined ? { lines: [] } : { unit, lines: [] }));
    part.lines.push(match ? line.slice(match[0].length) : line);
  }
  return [...parts.values()];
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

function namesUnit(prefix: string): boolean {
  return UNIT_PREFIX.exec(prefix)?.[0] === prefix && !/\d[:.]\d|\w \w/.test(prefix);
}

/** Matches the same prefix with other numbers in it, also on a blank line that lost its trailing space. */
function shapeOf(prefix: string): RegExp {
  const visible = prefix.trim();
  const pattern = visible.replace(/[^\w\s]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`);
  const digitsFree = pattern.replace(/\\u\{\w+\}|\d+/g, (part) => (part.startsWith('\\') ? part : '\\d+'));
  return new RegExp(`^\\s*${digitsFree}\\s?`, 'u');
}
