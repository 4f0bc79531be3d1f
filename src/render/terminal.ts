import { printable, printableLines } from './prose.ts';

export interface TerminalOptions {
  colour?: boolean;
  /** Prose wraps here. Values, addresses and commands never do, so that they can be copied. */
  width?: number;
}

const CODES = { bold: 1, dim: 2, underline: 4, red: 31, green: 32, yellow: 33, cyan: 36 };
export type Style = keyof typeof CODES;

/** Collects lines for a terminal. The only control codes in them are the ones it adds. */
export class Terminal {
  private readonly options: TerminalOptions;
  private readonly lines: string[] = [];

  constructor(options: TerminalOptions) {
    this.options = options;
  }

  paint(text: string, ...styles: Style[]): string {
    const safe = printable(text);
    if (!this.options.colour || styles.length === 0) return safe;
    return `\x1b[${styles.map((style) => CODES[style]).join(';')}m${safe}\x1b[0m`;
  }

  /** Takes text that has been through `paint`. */
  line(indent: number, painted: string): void {
    this.lines.push(' '.repeat(indent) + painted);
  }

  blank(): void {
    this.lines.push('');
  }

  prose(indent: number, text: string, ...styles: Style[]): void {
    const room = Math.max(30, (this.options.width ?? 100) - indent);
    for (const line of wrap(text, room)) this.line(indent, this.paint(line, ...styles));
  }

  verbatim(indent: number, text: string, ...styles: Style[]): void {
    for (const line of printableLines(text)) this.line(indent, this.paint(line, ...styles));
  }

  toString(): string {
    return `${this.lines.join('\n')}\n`;
  }
}

function wrap(text: string, room: number): string[] {
  const lines: string[] = [];
  let start = 0;
  while (text.length - start > room) {
    const space = text.lastIndexOf(' ', start + room);
    const end = space > start ? space : text.indexOf(' ', start + room);
    if (end < 0) break;
    lines.push(text.slice(start, end));
    start = end + 1;
  }
  return [...lines, text.slice(start)];
}
