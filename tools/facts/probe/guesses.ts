import { FAKE } from '../fakes.ts';
import type { Data } from './data.ts';
import type { Field } from './fields.ts';

/** Values worth trying for a field, or for its elements. There are at least two. */
export type Samples = Data[];

interface Format {
  name?: RegExp;
  complaint?: RegExp;
  sample: (n: number) => string;
  more?: string[];
}

const policy = (n: number) => ({
  Version: '2012-10-17',
  Statement: [{ Effect: 'Allow', Action: `s3:Probe${n}`, Resource: '*' }],
});

/** Recognised by an attribute's name, or else by the provider's complaint about a value. The first match wins. */
const FORMATS: Format[] = [
  { name: /(^|_)arns?$/, complaint: /\bARN\b/i, sample: (n) => `arn:aws:iam::${FAKE.awsAccount}:role/probe${n}` },
  { name: /(^|_)polic(y|ies)(_document)?$/, sample: (n) => JSON.stringify(policy(n)) },
  { name: /json/, complaint: /JSON/i, sample: (n) => JSON.stringify({ probe: `probe${n}`, other: 'probe' }) },
  { name: /ipv6(_address(es)?)?$/, sample: (n) => `2001:db8::${n}` },
  { name: /ipv6_?cidr/, sample: (n) => `2001:db8:${n}::/56` },
  { name: /cidr|address_(prefix|space)/, complaint: /CIDR/i, sample: (n) => `10.${n}.0.0/16`, more: ['10.2.0.0/15'] },
  {
    name: /(tenant|principal|object|client)_id$/,
    complaint: /[UG]UID/i,
    sample: (n) => `${FAKE.uuid.slice(0, -2)}a${n}`,
  },
  { name: /account_ids?$/, complaint: /Account ID/i, sample: (n) => `${FAKE.awsAccount.slice(0, -1)}${n}` },
  { name: /(^|_)ip(_address)?(es|s)?$/, complaint: /\bIP(v4)?\b/i, sample: (n) => `10.0.0.${n}` },
  { name: /(^|_)ur[li]s?$/, complaint: /\bUR[LI]\b|to have a host/i, sample: (n) => `https://probe${n}.invalid/probe` },
  { name: /email/, complaint: /e-?mail/i, sample: (n) => `probe${n}@probe.invalid` },
  { name: /^time_|rfc3339|timestamp/, complaint: /RFC ?3339|2006-01-02/i, sample: (n) => `204${n}-01-01T00:00:00Z` },
  { complaint: /ISO ?8601/i, sample: (n) => `PT${n}H` },
  { name: /duration|^timeout$/, complaint: /duration/i, sample: (n) => `${n * 600}s` },
  { name: /base64/, complaint: /base-?64/i, sample: (n) => btoa(`probe${n}`) },
  { name: /domain(_name)?$|dns_name|fqdn/, complaint: /domain name/i, sample: (n) => `probe${n}.invalid` },
  { name: /(^|_)version$/, sample: (n) => `1.${n}` },
  { name: /size_in_|_in_[gm]bs$|_count$/, complaint: /integer|ParseInt|Atoi|quantities/i, sample: (n) => `${n * 64}` },
  { complaint: /boolean|ParseBool/i, sample: (n) => `${n === 1}` },
];

const ENUM_COMPLAINT = /(?:one of|valid values(?: are)?|must be one of the following)[: ]*\[([^\]]+)\]/i;
const RANGE_COMPLAINT = /(?:range \(|between |at least \(?)(-?\d+(?:\.\d+)?)(?:(?: - | and )(-?\d+(?:\.\d+)?))?/;
const AZURE_ID_COMPLAINT = /Expected an? [^\n]*ID that matched[^>]*> (\/\S+)/;

export function guessSamples(field: Field): Samples {
  if (field.kind === 'bool') return [true, false];
  if (field.kind === 'number') return [1, 2];
  const format = FORMATS.find(({ name }) => name?.test(field.name));
  return format ? samplesOf(format) : pair((n) => `${FAKE.word}${n}`);
}

/** Better samples, where the complaint says what the provider wants. */
export function samplesFromComplaint(field: Field, complaint: string): Samples | undefined {
  const names = enumMembers(complaint);
  const members = field.kind === 'number' ? names.map(Number).filter(Number.isFinite) : names;
  // Planning doesn't validate, so an enum of one can still be changed.
  if (members.length > 0) return members.length > 1 ? members : [...members, ...guessSamples(field)].slice(0, 2);
  if (field.kind === 'number') return numbersInRange(complaint);

  const azureId = AZURE_ID_COMPLAINT.exec(complaint)?.[1];
  if (azureId) return pair((n) => `${azureId}${n}`);
  const format = FORMATS.find((candidate) => candidate.complaint?.test(complaint));
  return format && samplesOf(format);
}

function enumMembers(complaint: string): string[] {
  const list = ENUM_COMPLAINT.exec(complaint)?.[1] ?? '';
  const members = list.includes('"')
    ? [...list.matchAll(/"([^"]*)"/g)].map(([, member = '']) => member)
    : list.split(/[\s,]+/);
  return members.filter((member) => member !== '' && !member.endsWith('UNSPECIFIED'));
}

function numbersInRange(complaint: string): Samples | undefined {
  const [, from, to = Infinity] = RANGE_COMPLAINT.exec(complaint) ?? [];
  if (from === undefined) return undefined;
  const lowest = Number(from);
  return [lowest, Math.min(lowest > 0 ? lowest * 2 : lowest + 1, Number(to))];
}

function samplesOf({ sample, more = [] }: Format): Samples {
  return [...pair(sample), ...more];
}

function pair(sample: (n: number) => string): Samples {
  return [sample(1), sample(2)];
}
