interface Field {
  first: number;
  last: number;
  names?: string[];
}

const DAYS = ['SUN', 'MON', 'TUE', 'WED', 'THU', 'FRI', 'SAT'];
const MONTHS = ['JAN', 'FEB', 'MAR', 'APR', 'MAY', 'JUN', 'JUL', 'AUG', 'SEP', 'OCT', 'NOV', 'DEC'];

const TIME_AND_DATE: Field[] = [
  { first: 0, last: 59 },
  { first: 0, last: 23 },
  { first: 1, last: 31 },
  { first: 1, last: 12, names: MONTHS },
];
const UNIX_FIELDS = [...TIME_AND_DATE, { first: 0, last: 6, names: DAYS }];
const AWS_FIELDS = [...TIME_AND_DATE, { first: 1, last: 7, names: DAYS }, { first: 1970, last: 2199 }];

const TERM = /^(?:[*?]|(\d+)(?:-(\d+))?)(?:\/([1-9]\d*))?$/;

/** Nothing for a term that parsers read differently: `L`, `2#1`, a range that wraps around. */
function valuesOf(term: string, { first, last }: Field): number[] | undefined {
  const [isPlain, start, end, step] = TERM.exec(term) ?? [];
  const from = Number(start ?? first);
  const to = Number(end ?? (start === undefined || step ? last : from));
  if (!isPlain || from < first || to < from || to > last) return undefined;
  const stride = Number(step ?? 1);
  return Array.from({ length: Math.floor((to - from) / stride) + 1 }, (_, i) => from + i * stride);
}

function spellField(text: string, field: Field): string {
  const { names = [], first } = field;
  const numbered = text.replaceAll(/[A-Z]{3}/g, (name) =>
    names.includes(name) ? `${names.indexOf(name) + first}` : name,
  );
  const values = numbered.split(',').flatMap((term) => valuesOf(term, field)?.map(String) ?? term);
  return [...new Set(values)].sort().join();
}

/** One spelling for the cron expressions that fire at the same times. */
export function cron(text: string): string | undefined {
  const wrapped = /^cron\((.*)\)$/.exec(text)?.[1];
  const fields = wrapped ? AWS_FIELDS : UNIX_FIELDS;
  const parts = (wrapped ?? text).trim().toUpperCase().split(/ +/);
  if (parts.length !== fields.length || !/^[\d*,/-]+$/.test(parts[0] ?? '')) return undefined;
  const spelled = fields.map((field, i) => spellField(parts[i] ?? '', field));
  // Unix cron fires on either of its two days, unless one of them is written with a star.
  const stars = wrapped ? [] : [parts[2], parts[4]].map((days) => days?.match(/[*?].*/)?.[0]);
  return [...spelled, ...stars].join(' ');
}
