const ENTITIES = new Map([
  ['&quot;', '"'],
  ['&#34;', '"'],
  ['&#39;', "'"],
  ['&lt;', '<'],
  ['&gt;', '>'],
  ['&amp;', '&'],
  ['&nbsp;', ' '],
]);

/** A number alone, between the header of a resource and its first line. */
const NUMBER_IN_HEADER = /\n\d+\r?\n *\S{1,3} resource "/;

const REPAIRS = [withPlainSpaces, withoutEntities, withStraightQuotes, withoutLineNumbers, withFencesApart];

/** Undoes what web pages, chat tools and editors do to a plan. */
export function repairPaste(text: string): string {
  return REPAIRS.reduce((repaired, repair) => repair(repaired), text);
}

function withPlainSpaces(text: string): string {
  return text.replaceAll('\u00a0', ' ');
}

/** Only where the plan's own syntax is escaped: a value may hold entities by right. */
function withoutEntities(text: string): string {
  const escaped = !text.includes(' -> ') && (text.includes(' -&gt; ') || /resource &(?:quot|#34);/.test(text));
  return escaped ? text.replace(/&#?\w+;/g, (entity) => ENTITIES.get(entity) ?? entity) : text;
}

/** Likewise only where the plan's own quotes are curled. */
function withStraightQuotes(text: string): string {
  return text.includes('resource “') ? text.replace(/[“”]/g, '"') : text;
}

/** A log that is selected on its web page may be copied with each line's number on a line above it. */
function withoutLineNumbers(text: string): string {
  return NUMBER_IN_HEADER.test(text) ? text.replace(/^\d+\r?\n/gm, '') : text;
}

/** People put a code fence on the same line as the plan's first words, its last brace or its last line. */
function withFencesApart(text: string): string {
  if (!text.includes('```')) return text;
  return text
    .replace(/^```(?= *(?:[#~+-]|Terraform ))/gm, '```\n')
    .replace(/^( *\})```/gm, '$1\n```')
    .replace(/(?<=[^\n`])```\s*$/, '\n```');
}
