const ENTITIES = new Map([
  ['&quot;', '"'],
  ['&#34;', '"'],
  ['&#39;', "'"],
  ['&lt;', '<'],
  ['&gt;', '>'],
  ['&amp;', '&'],
  ['&nbsp;', ' '],
]);

/** Undoes what web pages and Markdown editors do to a plan. */
export function repairPaste(text: string): string {
  return withFencesApart(withoutEntities(text.replaceAll('\u00a0', ' ')));
}

/** Only where the plan's own syntax is escaped: a value may hold entities by right. */
function withoutEntities(text: string): string {
  const escaped = !text.includes(' -> ') && (text.includes(' -&gt; ') || /resource &(?:quot|#34);/.test(text));
  return escaped ? text.replace(/&#?\w+;/g, (entity) => ENTITIES.get(entity) ?? entity) : text;
}

/** People put a code fence on the same line as the plan's first words or its last brace. */
function withFencesApart(text: string): string {
  if (!text.includes('```')) return text;
  return text.replace(/^```(?= *(?:[#~+-]|Terraform ))/gm, '```\n').replace(/^( *\})```/gm, '$1\n```');
}
