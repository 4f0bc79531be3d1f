import { medianMs, type Sample, timesFloor } from './sampling.ts';

export const FAILED = 'failed';

export const count = (value: number) => Math.round(value).toLocaleString('en');
export const multiple = (value: number) => `${value.toFixed(value < 10 ? 2 : 1)} x`;
export const milliseconds = (value: number) => `${count(value)} ms`;
export const megabytes = (value: number) => `${count(value)} MB`;
export const kilobytes = (value: number) => `${count(value)} kB`;

export function againstFloor(samples: readonly Sample[] | undefined): string {
  return samples ? `${multiple(timesFloor(samples))} (${milliseconds(medianMs(samples))})` : FAILED;
}

export function markdownTable(title: string, header: string[], rows: string[][]): string {
  const widths = header.map((name, column) => Math.max(3, name.length, ...rows.map((row) => row[column]?.length ?? 0)));
  const line = (cells: string[]) => `| ${widths.map((width, at) => (cells[at] ?? '').padEnd(width)).join(' | ')} |`;
  const rule = widths.map((width) => '-'.repeat(width));
  return [`## ${title}`, '', ...[header, rule, ...rows].map(line), ''].join('\n');
}
