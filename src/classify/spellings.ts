// Each function gives one spelling for all the texts that mean the same, and nothing for a text that isn't of its kind.

export function hostName(text: string): string | undefined {
  // Route 53 reports a wildcard in octal.
  const name = text.replaceAll('\\052', '*').toLowerCase().replace(/\.$/, '');
  return /^[\w*-]+(\.[\w*-]+)*$/.test(name) ? name : undefined;
}

export function commaList(text: string): string {
  return text
    .split(',')
    .map((item) => item.trim())
    .sort()
    .join();
}

/** A fraction in lowest terms, which keeps decimals exact. */
function scaled(decimal: string, numerator: bigint, denominator = 1n): string {
  const [whole = '', fraction = ''] = decimal.split('.');
  const [top, bottom] = [BigInt(whole + fraction) * numerator, 10n ** BigInt(fraction.length) * denominator];
  const divisor = greatestDivisor(top < 0n ? -top : top, bottom);
  return `${top / divisor}/${bottom / divisor}`;
}

function greatestDivisor(a: bigint, b: bigint): bigint {
  return b === 0n ? a : greatestDivisor(b, a % b);
}

/** Leading zeros are left alone: some services read them as octal. */
export function decimal(text: string): string | undefined {
  return /^-?(0|[1-9]\d{0,39})(\.\d{1,40})?$/.test(text) ? scaled(text, 1n) : undefined;
}

const SECONDS: Record<string, number> = { w: 604_800, d: 86_400, h: 3600, m: 60, s: 1, ms: 0.001 };
const UNIT_DURATION = /^(\d{1,9}(\.\d{1,9})?(ms|[wdhms]))+$/;
const ISO_DURATION = /^P(\d{1,9}W)?(\d{1,9}D)?(T(\d{1,9}H)?(\d{1,9}M)?(\d{1,9}(\.\d{1,9})?S)?)?$/;

/** `1h30m`, `5400s` or `PT1H30M`. Months and years have no fixed length. */
export function duration(text: string): string | undefined {
  if (!UNIT_DURATION.test(text) && !(ISO_DURATION.test(text) && /\d/.test(text))) return undefined;
  const parts = [...text.toLowerCase().matchAll(/([\d.]+)(ms|[wdhms])/g)];
  return parts.reduce((sum, [, count, unit]) => sum + Number(count) * SECONDS[unit!]!, 0).toFixed(9);
}

/** A duration, where a bare number counts seconds. */
export function durationOrSeconds(text: string): string | undefined {
  return duration(/^\d+$/.test(text) ? `${text}s` : text);
}

const PREFIXES = 'kMGTPE';

/** A Kubernetes quantity: `500m`, `0.5`, `1Gi`, `1024Mi`. */
export function quantity(text: string): string | undefined {
  const [, amount, unit = ''] = /^(\d{1,24}(?:\.\d{1,12})?)([KMGTPE]i|[mkMGTPE])?$/.exec(text) ?? [];
  if (amount === undefined) return undefined;
  if (unit === '' || unit === 'm') return scaled(amount, 1n, unit ? 1000n : 1n);
  const power = BigInt(PREFIXES.indexOf(unit[0] === 'K' ? 'k' : unit[0]!) + 1);
  return scaled(amount, (unit.endsWith('i') ? 1024n : 1000n) ** power);
}

const IPV4 = /^((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(?!$)|$)){4}$/;

/** An IP address or range. A lone address is a range of one. */
export function ipRange(text: string): string | undefined {
  const [, host = '', bits] = /^([\da-fA-F:.]+)(?:\/(\d{1,3}))?$/.exec(text) ?? [];
  if (IPV4.test(host)) return `${host}/${bits ?? 32}`;
  const url = `http://[${host}]`;
  return host.includes(':') && URL.canParse(url) ? `${new URL(url).hostname}/${bits ?? 128}` : undefined;
}

const TIMESTAMP = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d)?)(?:\.(\d+))? ?(Z|[+-]\d\d:?\d\d)(?: UTC)?$/i;

/** An instant, so only a time that names its zone. */
export function instant(text: string): string | undefined {
  const [, date, time, fraction = '', zone] = TIMESTAMP.exec(text) ?? [];
  const milliseconds = Date.parse(`${date}T${time}${zone?.toUpperCase()}`);
  return date && !Number.isNaN(milliseconds) ? `${milliseconds}.${fraction.replace(/0+$/, '')}` : undefined;
}

/** What follows the last `/` or `:`. */
export function shortName(text: string): string {
  return text.slice(Math.max(text.lastIndexOf('/'), text.lastIndexOf(':')) + 1);
}

/** One is the end of the other, from a `/` or `:` on. */
export function isShortFor(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  return short !== '' && long.endsWith(short) && /[/:]/.test(long.at(-short.length - 1) ?? '');
}

/** `3.13` against `3.13.7`, `6.x` against `6.2.6`, `1.29` against `1.29.4-gke.100`. */
export function isVersionPrefix(short: string, long: string): boolean {
  const prefix = short.replace(/\.x?$/, '');
  return (
    /^v?\d+(\.\d+)*$/.test(prefix) &&
    long !== short &&
    long.startsWith(prefix) &&
    /^[.-]\w/.test(long.slice(prefix.length))
  );
}
